import { isLikeData, lacksLabel, passOver, underHeaderDetector } from './under-header-detector';

/** So many different words are no remarks such as "lost". */
const FEWEST_DESCRIPTIONS = 3;
/** "<0.5" is a measurement, if not a number. */
const ROUGH_NUMBER = /^\s*(?:[<>≤≥~≈\d]|ca?\. ?\d)/;

/** Words over most numeric columns, such as the questions of a survey or the groups of samples. */
export const descriptions = underHeaderDetector((evidence) => {
  const { row, numeric, isTransposed } = evidence;
  if (isTransposed) return;
  const words = row.cells.filter(
    (cell, column) => numeric[column] && row.kinds[column] === 'word' && !ROUGH_NUMBER.test(cell),
  );
  if (row.numbers > 0 || words.length <= numeric.filter(Boolean).length / 2) return;
  const distinct = new Set(words).size;
  const areGroups = distinct > 1 && words.length >= 2 * distinct;
  const describes = distinct >= FEWEST_DESCRIPTIONS || areGroups || lacksLabel(evidence);
  return describes && !isLikeData(evidence) && passOver(row);
});
