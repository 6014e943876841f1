import { fullNames, namesAbove } from './full-names';
import { isLikeData, passOver, underHeaderDetector } from './under-header-detector';

/** Longer words describe a column, and do not name it. */
const LONGEST_NAME = 30;

/** Words that complete merged or repeated names: "Close" over two tickers gives "Close A" and "Close B". */
export const secondLevel = underHeaderDetector((evidence) => {
  const { row, header, below, numeric, isTransposed } = evidence;
  if (row.numbers > 0 || row.cells.length < header.used || !numeric.includes(true)) return;
  const groups = namesAbove(header, row);
  const parts = [...groups.keys()].filter((at) => groups[at] && row.kinds[at] === 'word');
  const isMerged = parts.some((at) => header.kinds[at] === 'empty');
  const distinct = (names: string[]) => new Set(parts.map((at) => names[at])).size;
  const names = fullNames(header, row);
  if (distinct(names) <= distinct(groups)) return;
  if (!isMerged && (isTransposed || parts.some((at) => row.cells[at].length > LONGEST_NAME)))
    return;
  // Over text, only that they never come again tells names from answers.
  const areAnswers = parts.some(
    (at) => below.some(({ cells }) => cells[at] === row.cells[at]) && !numeric[at],
  );
  return !areAnswers && !isLikeData(evidence) && { names, ...passOver(row, 'secondLevel') };
});
