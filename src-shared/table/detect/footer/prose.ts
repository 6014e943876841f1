import { filled } from '#shared/table/detect/evidence/sample';
import { footerDetector } from './footer-detector';

/** More words in lower case than a name has, or a full stop after several words. */
const SENTENCE = / \p{Ll}+ (?:.* )?\p{Ll}+(?:[ .,]|$)| .*\p{Ll}{4}\.$|。$/u;
/** A bare mark in front, or a last word in lower case. Names may have these too. */
const PHRASE = /^(?:\d\d?\.?|[a-z]) \p{L}|^\p{Lu}.* \p{Ll}{3,}$/u;

const wordsIn = (text: string) => text.split(/\s+|(?=\p{Script=Han})/u).length;
const pattern = (text: string) => text.replace(/\d+/g, '0');

/** Text without numbers that is no label like the others: it has more words, or stands elsewhere. */
export const prose = footerDetector(({ row, layout: { firstRows, numeric, margin } }) => {
  if (row.numbers > 0 || !row.kinds.includes('word') || !numeric.includes(true)) return;
  const data = firstRows.filter(({ numbers }) => numbers > 0);
  if (row.kinds[margin] === 'empty') {
    // Such as "n = 24" under each column.
    const words = row.cells.filter((_, at) => row.kinds[at] === 'word' && numeric[at]);
    const lacksName = data.every(({ kinds }) => kinds[margin] === 'word');
    return { isNote: words.some((text) => lacksName || SENTENCE.test(text) || /=/.test(text)) };
  }
  if (filled(row) > 1 || row.kinds[margin] !== 'word') return;
  const labels = data.map(({ cells }) => cells[margin].trim());
  return { isNote: numeric[margin] || isUnlike(labels, row.cells[margin].trim()) };
});

function isUnlike(labels: string[], text: string): boolean {
  const areAlike = new Set(labels.map(pattern)).size === 1 && /\d/.test(labels[0]);
  if (areAlike && pattern(text).startsWith(pattern(labels[0]))) return false;
  const isLonger = labels.every((label) => wordsIn(label) < wordsIn(text));
  const setsApart = (sign: RegExp) => sign.test(text) && !labels.some((label) => sign.test(label));
  return (
    (isLonger && (areAlike || SENTENCE.test(text))) || setsApart(SENTENCE) || setsApart(PHRASE)
  );
}
