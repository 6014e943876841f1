import { declaredDelimiter } from '#shared/table/detect/evidence/table-start';
import { separatorDetector } from './text-detector';

/** Excel names the separator in a first line such as `sep=;`. */
export const sepLine = separatorDetector(({ head }) => {
  const delimiter = declaredDelimiter(head);
  return delimiter && { delimiter };
});
