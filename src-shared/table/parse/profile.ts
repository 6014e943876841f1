import { emptyStats, mergeStats, type ColumnStats } from '#shared/numeric/column-stats';
import { addInto } from '#shared/numeric/matrix';
import { DECIMAL_MARKS } from '#shared/table/settings';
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

/** What was counted in a stretch of rows. Every guess is decided from the whole file's profile. */
export interface Profile {
  rows: number;
  lines: number;
  numbers: ColumnStats;
  /** By column: cells that are neither a number nor a marker. */
  words: Map<number, Sightings>;
  markers: Float64Array;
  /** By column: how many numbers carry each percent or currency sign. */
  unitSigns: Map<number, Map<string, number>>;
  /** By column: how high the values reach that are not like 99 or 999. See `maxBelowCodes`. */
  maxBelowCodes: Float64Array;
  /** For a column that goes up by one in each row, its first value; otherwise NaN. */
  countsFrom: Float64Array;
  votes: DecimalVotes;
  oddities: Record<(typeof ODDITIES)[number], Sightings>;
}

export function emptyProfile(columns: number): Profile {
  const oddities = Object.fromEntries(ODDITIES.map((name) => [name, noSightings()]));
  return {
    rows: 0,
    lines: 0,
    numbers: emptyStats(columns),
    words: new Map(),
    markers: new Float64Array(columns),
    unitSigns: new Map(),
    maxBelowCodes: new Float64Array(columns).fill(-Infinity),
    countsFrom: new Float64Array(columns).fill(NaN),
    votes: noVotes(columns),
    oddities: oddities as Profile['oddities'],
  };
}

export function wordsIn({ words }: Pick<Profile, 'words'>, column: number): Sightings {
  let sightings = words.get(column);
  if (!sightings) words.set(column, (sightings = noSightings()));
  return sightings;
}

export function countUnitSign(
  { unitSigns }: Pick<Profile, 'unitSigns'>,
  column: number,
  sign: string,
  count = 1,
): void {
  let counts = unitSigns.get(column);
  if (!counts) unitSigns.set(column, (counts = new Map<string, number>()));
  counts.set(sign, (counts.get(sign) ?? 0) + count);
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
  addInto(total.markers, part.markers);
  for (const [column, counts] of part.unitSigns)
    for (const [sign, count] of counts) countUnitSign(total, column, sign, count);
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
