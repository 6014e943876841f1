import { headerDetector } from './header-detector';
import { couldName } from './header-of-words';

/** More rows than this above a row of words are data, not a preamble. */
const LONGEST_PREAMBLE = 30;

/** Lines such as "Points,100" above the header of a narrow table look like data. */
export const headerUnderSettings = headerDetector((shape) => {
  const end = shape.rows.findIndex((row) => row.kinds[0] !== 'word');
  if (end <= 0 || end > LONGEST_PREAMBLE) return;
  const header = shape.rows[end - 1];
  return shape.numeric[0] && header.numbers === 0 && couldName(header, shape) && { header };
});
