import { isConstant } from '#shared/numeric/column-stats';
import type { RoleReason } from '#shared/table/column';
import { detectorOf } from '#shared/table/detect/evidence/detector';
import type { Layout } from '#shared/table/detect/evidence/layout';
import { wordCount, wordCountsOf, type Profile } from '#shared/table/parse/profile';

/** Words are strays while they are this rare among a column's cells. */
const STRAY_SHARE = 0.1;

/** What the whole file shows of a column. */
export function factsOf(name: string, index: number, profile: Profile) {
  const { count, min, max, fraction } = profile.numbers;
  const [numbers, words] = [count[index], wordCount(profile, index)];
  const areStrays =
    words <= STRAY_SHARE * (numbers + words) || (words <= 2 && numbers >= 2 * words);
  return {
    index,
    name,
    nameWords: wordsOf(name),
    rows: profile.rows,
    numbers,
    words,
    wordCounts: wordCountsOf(profile, index),
    /** How many of its numbers were written as words, and how many cells as `<0.5`. */
    coded: profile.coded[index],
    withLimit: profile.withLimit[index],
    min: min[index],
    max: max[index],
    isText: !areStrays,
    isWhole: fraction[index] === 0,
    isConstant: isConstant(profile.numbers, index),
    /** Its first value, if it goes up by one in each row; otherwise NaN. */
    countsFrom: profile.countsFrom[index],
  };
}

export type ColumnFacts = ReturnType<typeof factsOf>;

/** Takes some of the columns that are still `open`. Their reason gives their role and their note. */
export const columnDetector = detectorOf<
  { open: ColumnFacts[]; layout: Layout },
  { reason: RoleReason; columns: ColumnFacts[] }
>('roles');

/** A detector that judges each column by itself. */
export const eachColumn = (
  reason: RoleReason,
  test: (column: ColumnFacts, layout: Layout) => boolean,
) =>
  columnDetector(({ open, layout }) => ({
    reason,
    columns: open.filter((one) => test(one, layout)),
  }));

/** Splits `customerID`, `Sample_No` and `row.names` into lower-case words. */
export function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z\d#\xc0-\uffff]+/g, ' ')
    .trim();
}
