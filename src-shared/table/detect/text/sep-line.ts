import { declaredDelimiter } from '#shared/table/detect/evidence/table-start';
import type { SeparatorDetector } from './text-detector';

/** Excel names the separator in a first line such as `sep=;`. */
export const sepLine: SeparatorDetector = {
  overruledBy: 'delimiter',
  detect({ head }) {
    const delimiter = declaredDelimiter(head);
    return delimiter && { delimiter };
  },
};
