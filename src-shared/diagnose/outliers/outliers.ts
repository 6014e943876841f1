import type { Matrix } from '#shared/numeric/matrix';
import { ROW_USE } from '#shared/prepare/row-use';
import { isOutlier, type Limits, type OutlierLimits } from './distances';

export const MOST_LISTED = 500;
export const SORT_KEYS = ['row', 't2', 'q', 'excess'] as const;

export interface Order {
  key: (typeof SORT_KEYS)[number];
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

const ascendingBy = (outliers: Outlier[], key: Order['key']) =>
  [...outliers].sort((a, b) => a[key] - b[key] || a.row - b.row);

export function firstInOrder(outliers: Outlier[], { key, descending }: Order): Outlier[] {
  const sorted = ascendingBy(outliers, key);
  return (descending ? sorted.reverse() : sorted).slice(0, MOST_LISTED);
}

/** Keeps both ends of every order, so that sorting what is left is as good as sorting all. */
export function shortlist(outliers: Outlier[]): Outlier[] {
  if (outliers.length <= 2 * MOST_LISTED) return outliers;
  const ends = SORT_KEYS.flatMap((key) => {
    const sorted = ascendingBy(outliers, key);
    return [...sorted.slice(0, MOST_LISTED), ...sorted.slice(-MOST_LISTED)];
  });
  return [...new Set(ends)];
}
