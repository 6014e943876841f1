import { describeRow } from '#shared/table/detect/evidence/sample';
import { headerDetector } from './header-detector';

/** NumPy writes its header as a comment, and spaces split the mark off as a cell. */
export const numpyHeader = headerDetector(
  ({ overFirst: row, columns }) =>
    row?.cells[0] === '#' &&
    row.used === columns + 1 && { header: describeRow({ ...row, cells: row.cells.slice(1) }) },
);
