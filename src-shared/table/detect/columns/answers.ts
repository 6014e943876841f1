import { isRating } from '#shared/table/columns/rating-scales';
import { wordKey } from '#shared/table/parse/cell-rules';
import { isUsualMarker } from '#shared/table/parse/missing-markers';
import { columnDetector, type ColumnFacts } from './column-detector';

const FEWEST_RATINGS = 2;
const FEWEST_ALIKE = 3;

const keysOf = ({ wordCounts = [] }: ColumnFacts) =>
  wordCounts.map(([word]) => wordKey(word)).filter((key) => !isUsualMarker(key));

/** Questions answered in words: on a known scale, or in the same few words all over the table. */
export const answers = columnDetector(({ open }) => {
  const worded = open.filter(
    ({ isText, wordCounts, coded }) => isText && wordCounts && coded === 0,
  );
  const ratings = new Set(worded.filter(({ wordCounts = [] }) => isRating(wordCounts)));
  const columnsWith = new Map<string, number>();
  for (const key of worded.flatMap(keysOf)) columnsWith.set(key, (columnsWith.get(key) ?? 0) + 1);
  const isAlike = (column: ColumnFacts) => {
    const keys = keysOf(column);
    const shared = keys.filter((key) => (columnsWith.get(key) ?? 0) >= FEWEST_ALIKE);
    return shared.length > Math.max(1, keys.length / 2);
  };
  const all = worded.filter((column) => ratings.has(column) || isAlike(column));
  // Beside many measurements, a few columns of yes and no describe the rows.
  const measured = open.filter(({ isText, isConstant }) => !isText && !isConstant);
  if (all.length >= FEWEST_ALIKE && all.length > measured.length)
    return { reason: 'answers', columns: all };
  return ratings.size >= FEWEST_RATINGS && { reason: 'answers', columns: [...ratings] };
});
