import { isLikeData, lacksLabel, passOver, underHeaderDetector } from './under-header-detector';

/** So many different words are no remarks such as "lost". */
const FEWEST_DESCRIPTIONS = 3;
/** "<0.5" is a measurement, if not a number. */
const ROUGH_NUMBER = /^\s*(?:[<>≤≥~≈\d]|ca?\. ?\d)/;

/** Words over most numeric columns, such as the questions of a survey. */
export const descriptions = underHeaderDetector((evidence) => {
  const { row, numeric } = evidence;
  const words = row.cells.filter(
    (cell, column) => numeric[column] && row.kinds[column] === 'word' && !ROUGH_NUMBER.test(cell),
  );
  if (row.numbers > 0 || words.length <= numeric.filter(Boolean).length / 2) return;
  const describes = new Set(words).size >= FEWEST_DESCRIPTIONS || lacksLabel(evidence);
  return describes && !isLikeData(evidence) && passOver(row);
});
