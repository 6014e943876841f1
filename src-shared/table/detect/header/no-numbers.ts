import type { HeaderDetector } from './header-detector';

/** Without a numeric column, nothing sets the header apart but that it comes first. */
export const noNumbers: HeaderDetector = {
  overruledBy: 'headerRow',
  detect: ({ numeric, body }) => !numeric.includes(true) && { header: body[0] },
};
