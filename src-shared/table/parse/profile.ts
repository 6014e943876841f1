import { emptyStats, mergeStats, type ColumnStats } from '#shared/numeric/column-stats';
import { addInto } from '#shared/numeric/matrix';
import type { WordCounts } from '#shared/table/column';
import { DECIMAL_MARKS } from '#shared/table/settings';
import { mergedWords } from './cell-rules';
import { noVotes, type DecimalVotes } from './decimal-votes';
import { mergeSightings, noSightings, type Sightings } from './sightings';

const ODDITIES = [
  'ragged',
  'skippedEmpty',
  'skippedHeaders',
  'headers',
  'summaries',
  'keptEmpty',
  'swallowing',
  'infinite',
  'bracketed',
] as const;

/** More than any rating scale has, in all its spellings. */
const MOST_WORDS = 24;
const LONGEST_WORD = 200;
/** No questionnaire is wider, and in a wider table the tallies would slow the reading. */
export const MOST_TALLIED_COLUMNS = 5000;

type Counts<Key> = Map<number, Map<Key, number>>;

/** What was counted in a stretch of rows. Every guess is decided from the whole file's profile. */
export interface Profile {
  rows: number;
  lines: number;
  numbers: ColumnStats;
  /** By column: cells that are neither a number nor a marker. */
  words: Map<number, Sightings>;
  markers: Float64Array;
  /** By column: how often each word or marker comes. Counting stops past `MOST_WORDS` of them. */
  tallies: Counts<string>;
  /** By column: words that were read as numbers, and cells like `<0.5` and like `<LOD`. */
  coded: Float64Array;
  withLimit: Float64Array;
  withoutLimit: Float64Array;
  /** By column: how many numbers carry each unit, percent or currency sign. */
  unitSigns: Counts<string>;
  /** By column: how high the values reach that are not like 99 or 999. See `maxBelowCodes`. */
  maxBelowCodes: Float64Array;
  minAboveCodes: Float64Array;
  /** By column: the values beyond those two. */
  codes: Counts<number>;
  /** For a column that goes up by one in each row, its first value; otherwise NaN. */
  countsFrom: Float64Array;
  votes: DecimalVotes;
  oddities: Record<(typeof ODDITIES)[number], Sightings>;
}

/** The part of a profile that is counted cell by cell. */
export const noCellsSeen = (columns: number) => ({
  words: new Map<number, Sightings>(),
  markers: new Float64Array(columns),
  tallies: new Map() as Counts<string>,
  coded: new Float64Array(columns),
  withLimit: new Float64Array(columns),
  withoutLimit: new Float64Array(columns),
  unitSigns: new Map() as Counts<string>,
  votes: noVotes(columns),
});

export function emptyProfile(columns: number): Profile {
  const oddities = Object.fromEntries(ODDITIES.map((name) => [name, noSightings()]));
  return {
    rows: 0,
    lines: 0,
    numbers: emptyStats(columns),
    ...noCellsSeen(columns),
    minAboveCodes: new Float64Array(columns).fill(Infinity),
    codes: new Map(),
    maxBelowCodes: new Float64Array(columns).fill(-Infinity),
    countsFrom: new Float64Array(columns).fill(NaN),
    oddities: oddities as Profile['oddities'],
  };
}

export function wordsIn({ words }: Pick<Profile, 'words'>, column: number): Sightings {
  let sightings = words.get(column);
  if (!sightings) words.set(column, (sightings = noSightings()));
  return sightings;
}

export function countIn<Key>(all: Counts<Key>, column: number, key: Key, count = 1): void {
  let counts = all.get(column);
  if (!counts) all.set(column, (counts = new Map<Key, number>()));
  counts.set(key, (counts.get(key) ?? 0) + count);
}

export function tally(tallies: Counts<string>, column: number, word: string, count = 1): void {
  if (column >= MOST_TALLIED_COLUMNS || (tallies.get(column)?.size ?? 0) > MOST_WORDS) return;
  // A long text is no answer to be coded, but it must count as a word.
  countIn(tallies, column, word.slice(0, LONGEST_WORD), count);
}

function mergeCounts<Key>(total: Counts<Key>, part: Counts<Key>, add: typeof countIn<Key>): void {
  for (const [column, counts] of part)
    for (const [key, count] of counts) add(total, column, key, count);
}

/** Each word as it was first spelt. Undefined for a column with none, or with too many. */
export function wordCountsOf({ tallies }: Profile, column: number): WordCounts | undefined {
  const counts = tallies.get(column);
  if (!counts || counts.size > MOST_WORDS) return undefined;
  return mergedWords([...counts]);
}

export function wordCount({ words }: Profile, column: number): number {
  return words.get(column)?.count ?? 0;
}

/** Adds the profile of the next block, whose first line is `firstLine`. */
export function mergeProfile(total: Profile, part: Profile, firstLine: number): void {
  mergeStats(total.numbers, part.numbers);
  for (const [column, words] of part.words)
    mergeSightings(wordsIn(total, column), words, firstLine);
  for (const name of ODDITIES) mergeSightings(total.oddities[name], part.oddities[name], firstLine);
  for (const name of ['markers', 'coded', 'withLimit', 'withoutLimit'] as const)
    addInto(total[name], part[name]);
  mergeCounts(total.unitSigns, part.unitSigns, countIn);
  mergeCounts(total.codes, part.codes, countIn);
  mergeCounts(total.tallies, part.tallies, tally);
  part.minAboveCodes.forEach((min, column) => {
    if (min < total.minAboveCodes[column]) total.minAboveCodes[column] = min;
  });
  part.maxBelowCodes.forEach((max, column) => {
    if (max > total.maxBelowCodes[column]) total.maxBelowCodes[column] = max;
  });
  for (const mark of DECIMAL_MARKS) {
    addInto(total.votes.settled[mark], part.votes.settled[mark]);
    addInto(total.votes.ambiguous[mark], part.votes.ambiguous[mark]);
  }
  if (total.rows === 0) total.countsFrom = part.countsFrom;
  else if (part.rows > 0) {
    total.countsFrom = total.countsFrom.map((first, column) =>
      part.countsFrom[column] === first + total.rows ? first : NaN,
    );
  }
  total.rows += part.rows;
  total.lines += part.lines;
}
