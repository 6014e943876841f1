import type { Matrix } from '#shared/numeric/matrix';
import { ROW_USE } from '#shared/prepare/row-use';
import { isOutlier, type Limits, type OutlierLimits } from './distances';

const MOST_WORST = 15;

export interface Order {
  key: 'row' | 't2' | 'q' | 'excess';
  descending: boolean;
}

export const WORST_FIRST: Order = { key: 'excess', descending: true };

export interface Outlier {
  row: number;
  use: number;
  t2: number;
  q: number;
  /** The larger of T² and Q, each as a multiple of its limit. */
  excess: number;
}

/** How many rows each pair of limits judged, and how many of them it flagged. */
export type Tallies = Record<keyof OutlierLimits, { rows: number; found: number }>;

export const emptyTallies = (): Tallies => ({
  training: { rows: 0, found: 0 },
  newRows: { rows: 0, found: 0 },
});

export const judgedAs = (use: number = ROW_USE.fitted): keyof OutlierLimits =>
  use === ROW_USE.fitted ? 'training' : 'newRows';

/** T² and Q as multiples of their limits; 0 where there is no limit. */
export const multiplesOf = (t2: number, q: number, limits: Limits) => ({
  t2: limits.t2 === null ? 0 : t2 / limits.t2,
  q: limits.q === null ? 0 : q / limits.q,
});

export function limitsPassed(t2: number, q: number, limits: Limits) {
  const [byT2, byQ] = [isOutlier(t2, 0, limits), isOutlier(0, q, limits)];
  if (byT2) return byQ ? 'both' : 't2';
  return byQ ? 'q' : 'neither';
}

/** In normal data T² and Q are independent, so a clean row has a separate chance at each limit. */
export function expectedByChance(rows: number, { t2, q }: Limits, confidence: number): number {
  return rows * (1 - confidence ** [t2, q].filter((limit) => limit !== null).length);
}

/** From a block's T² and Q. `uses` holds the use of each of its rows. */
export function judge(
  { rows, values }: Matrix,
  firstRow: number,
  uses: Uint8Array | null,
  allLimits: OutlierLimits,
): { tallies: Tallies; outliers: Outlier[] } {
  const tallies = emptyTallies();
  const outliers: Outlier[] = [];
  for (let at = 0; at < rows; at++) {
    const [t2, q, use] = [values[2 * at], values[2 * at + 1], uses?.[at] ?? ROW_USE.fitted];
    if (Number.isNaN(t2)) continue;
    const [tally, limits] = [tallies[judgedAs(use)], allLimits[judgedAs(use)]];
    tally.rows++;
    if (!isOutlier(t2, q, limits)) continue;
    tally.found++;
    const multiples = multiplesOf(t2, q, limits);
    outliers.push({ row: firstRow + at, use, t2, q, excess: Math.max(multiples.t2, multiples.q) });
  }
  return { tallies, outliers };
}

/** Outliers with an array for each entry, since a million objects are slow to pass on. */
export type Flagged = Record<keyof Outlier, Float64Array>;

const flaggedBy = (arrayOf: (key: keyof Outlier) => Float64Array): Flagged => ({
  row: arrayOf('row'),
  use: arrayOf('use'),
  t2: arrayOf('t2'),
  q: arrayOf('q'),
  excess: arrayOf('excess'),
});

export const packed = (outliers: Outlier[]): Flagged =>
  flaggedBy((key) => Float64Array.from(outliers, (outlier) => outlier[key]));

export const joined = (parts: Flagged[]): Flagged =>
  flaggedBy((key) => {
    const all = new Float64Array(parts.reduce((count, { row }) => count + row.length, 0));
    let at = 0;
    for (const part of parts) {
      all.set(part[key], at);
      at += part.row.length;
    }
    return all;
  });

export const outlierAt = ({ row, use, t2, q, excess }: Flagged, at: number): Outlier => ({
  row: row[at],
  use: use[at],
  t2: t2[at],
  q: q[at],
  excess: excess[at],
});

/** Their places in the arrays. Ties go to the earlier row. */
export function placesInOrder(flagged: Flagged, { key, descending }: Order): Uint32Array {
  const [values, sign] = [flagged[key], descending ? -1 : 1];
  return Uint32Array.from(values.keys()).sort((a, b) => sign * (values[a] - values[b]) || a - b);
}

export const worstAmong = (outliers: Outlier[]): Outlier[] =>
  [...outliers].sort((a, b) => b.excess - a.excess || a.row - b.row).slice(0, MOST_WORST);
