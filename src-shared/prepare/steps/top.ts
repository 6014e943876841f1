import * as v from 'valibot';
import { choosingStep } from './choosing-step';

/** Variances that agree this far differ by rounding alone, and so are tied. */
const DIGITS = 12;

/** Keeps the features of greatest variance. Ties go to the earlier. */
export const top = choosingStep<{ count: number }>(
  { count: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1)), 500) },
  async (evidence, { count }) => {
    const squares = (await evidence.tallies()).squares.map((sum) =>
      Number(sum.toPrecision(DIGITS)),
    );
    const best = new Set(
      [...squares.keys()].sort((a, b) => squares[b] - squares[a]).slice(0, count),
    );
    return Array.from(squares, (_, feature) => best.has(feature));
  },
);
