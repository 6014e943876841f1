import { isLikeData, passOver, underHeaderDetector } from './under-header-detector';

const DATE = /^\s*\d{4}-\d\d/;

/** Under a header of several levels, pandas names each level in the index column, and then the index. */
export const levelNames = underHeaderDetector((evidence) => {
  const { row, header, between, below, isTransposed } = evidence;
  if (row.numbers > 0 || row.kinds[0] !== 'word' || /\d/.test(row.cells[0])) return;
  const data = below.filter(({ numbers }) => numbers > 0);
  const standsOverDates = data.length > 0 && data.every(({ cells }) => DATE.test(cells[0]));
  if (row.used > 1) return standsOverDates && !isTransposed && passOver(row);
  // pandas fills every cell of a level, and the last level has become part of the names.
  const level = between.at(-1);
  const followsLevel =
    level?.kinds.every((kind, at) => at === 0 || kind !== 'empty') &&
    header.cells[1].endsWith(` ${level.cells[1]}`);
  const namesIndex = standsOverDates
    ? level !== undefined || /date|time/i.test(row.cells[0])
    : followsLevel && !isLikeData(evidence);
  return namesIndex && { names: [row.cells[0], ...header.cells.slice(1)], ...passOver(row) };
});
