import { ProblemError } from '#shared/messages/problem';
import { isComment } from '#shared/table/detect/evidence/sample';
import { headerDetector } from './header-detector';

const isName = (cell: string) => cell.trim().split(' ').length <= 3 && !cell.includes(':');

/** Too few or too many names right above the data. Any guess could misname a column, so it refuses. */
export const misfitHeader = headerDetector(({ overFirst: row, width, columns }) => {
  if (!row || row.cells.length === width || isComment(row)) return false;
  if (row.used < 2 || row.numbers > 0 || !row.cells.every(isName)) return false;
  throw new ProblemError('headerMismatch', { line: row.line, names: row.used, cells: columns });
});
