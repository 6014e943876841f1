import { headerDetector } from './header-detector';

/** Without a numeric column, nothing sets the header apart but that it comes first. */
export const noNumbers = headerDetector(
  ({ numeric, body }) => !numeric.includes(true) && { header: body[0] },
);
