import { pickValues } from '#shared/numeric/matrix';

/** Scores that differ by less than this share of their range differ by rounding. */
const TIE = 1e-12;

export interface Ranking {
  /** For each row of the table. A row without scores has NaN and rank 0. */
  scores: Float64Array;
  ranks: Uint32Array;
  /** The rows that have a rank, from the highest score down. */
  order: Uint32Array;
}

/** Rank 1 is the highest. Ties share the best of their places, as in 1, 2, 2, 4. */
export function rankingOf(scores: Float64Array): Ranking {
  const order = new Uint32Array(scores.length)
    .map((_, row) => row)
    .filter((row) => !Number.isNaN(scores[row]))
    .sort((a, b) => scores[b] - scores[a] || a - b);
  const tie = TIE * (scores[order[0]] - scores[order[order.length - 1]]);
  const ranks = new Uint32Array(scores.length);
  for (let place = 0, first = 0; place < order.length; place++) {
    if (scores[order[first]] - scores[order[place]] > tie) first = place;
    ranks[order[place]] = first + 1;
  }
  return { scores, ranks, order };
}

/** A copy of the scores and ranks of these rows. */
export const rankingAt = ({ scores, ranks }: Ranking, rows: readonly number[]) => ({
  scores: pickValues(scores, rows),
  ranks: Uint32Array.from(rows, (row) => ranks[row]),
});
