import { filled } from '#shared/table/detect/evidence/sample';
import { footerDetector } from './footer-detector';

/** Words in lower case after the first, as no name has so many, or a full stop after several words. */
const SENTENCE = /(?: \p{Ll}+(?= |$).*){2}| .*\p{Ll}{4}\.$|。$/u;

const wordsIn = (text: string) => text.split(/\s+|(?=\p{Script=Han})/u).length;
const pattern = (text: string) => text.replace(/\d+/g, '0');

/** Text alone in its row that is no label like the others: it has more words, or stands elsewhere. */
export const prose = footerDetector(({ row, layout: { firstRows, numeric, margin } }) => {
  if (row.numbers > 0 || !row.kinds.includes('word')) return;
  const data = firstRows.filter(({ numbers }) => numbers > 0);
  if (data.length === 0) return;
  // Such as "n = 24" under each column.
  const isUnnamed =
    row.kinds[margin] === 'empty' && data.every(({ kinds }) => kinds[margin] === 'word');
  if (isUnnamed) return { isNote: row.kinds.some((kind, at) => kind === 'word' && numeric[at]) };
  if (filled(row) > 1 || row.kinds[margin] !== 'word') return;
  const text = row.cells[margin].trim();
  const labels = data.map(({ cells }) => cells[margin].trim());
  const areAlike = new Set(labels.map(pattern)).size === 1 && /\d/.test(labels[0]);
  const isLonger = labels.every((label) => wordsIn(label) < wordsIn(text));
  const isLabel = areAlike && pattern(text).startsWith(pattern(labels[0]));
  const readsAsSentence =
    SENTENCE.test(text) && (isLonger || !labels.some((label) => SENTENCE.test(label)));
  return { isNote: !isLabel && (numeric[margin] || readsAsSentence || (isLonger && areAlike)) };
});
