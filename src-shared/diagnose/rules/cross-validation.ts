// Sums over a fold's held-out rows. Entry k belongs to k components, up to `most`; a fold that has
// fewer uses all that it has.
import type { Spread } from '#shared/diagnose/outliers/distances';
import { addInto, rowOf, type Matrix } from '#shared/numeric/matrix';
import { multiply } from '#shared/numeric/products';
import type { Suggestion } from './rule';

/** Rounding must not choose between two k that predict equally well. */
const TIE = 1e-10;
/** With less of a feature outside the components, the row's other cells say nothing of it. */
const LEAST_FREEDOM = 1e-9;

/** What is left of the held-out rows beyond all the components that are given. */
export interface Remainder {
  /** Σr² for each feature. */
  squares: Float64Array;
  /** Σ score·r, with a row for each component. */
  products: Matrix;
}

/**
 * Σ(rᵢ / (1 − hᵢ))² over these features, and Infinity from where some hᵢ reaches 1. Each component
 * is added back to the residual, the last first: taking them away from the whole would leave only
 * rounding for a dominant feature. `scoreProducts` is Σ score·scoreᵀ.
 */
export function cellErrors(
  components: Matrix,
  scoreProducts: Matrix,
  remainder: Remainder | null,
): Float64Array {
  const { rows: count, columns: features } = components;
  const later = scoreProducts.values.map((sum, at) => {
    const [j, l] = [Math.floor(at / count), at % count];
    return l > j ? sum : l === j ? sum / 2 : 0;
  });
  const gains = multiply({ ...scoreProducts, values: later }, components);
  if (remainder) addInto(gains.values, remainder.products.values);
  const squares = remainder?.squares.slice() ?? new Float64Array(features);
  const freedom = new Float64Array(features).fill(1);
  components.values.forEach((entry, at) => (freedom[at % features] -= entry * entry));

  const errors = new Float64Array(count + 1);
  for (let k = count; k >= 0; k--) {
    for (let i = 0; i < features; i++)
      errors[k] += freedom[i] > LEAST_FREEDOM ? squares[i] / freedom[i] ** 2 : Infinity;
    if (k === 0) break;
    const [component, gain] = [rowOf(components, k - 1), rowOf(gains, k - 1)];
    for (let i = 0; i < features; i++) {
      squares[i] += 2 * component[i] * gain[i];
      freedom[i] += component[i] * component[i];
    }
  }
  return errors;
}

/** The errors from k = 0 to `most`, of a fold whose fit has only `rank` components. */
export const upTo = (errors: Float64Array, maxK: number, most: number): Float64Array =>
  new Float64Array(most + 1).map((_, k) => errors[Math.min(k, maxK)]);

export function leastError(sums: Float64Array): Suggestion {
  // The only rows that differ from the rest may all lie in one fold, whose fit then sees nothing.
  const errors = [...sums.filter(Number.isFinite)].map((sum) =>
    sums[0] > 0 ? Math.max(sum, 0) / sums[0] : 1,
  );
  const least = Math.min(...errors);
  return {
    k: errors.findIndex((error) => error <= least + TIE),
    curve: { kind: 'errors', errors },
  };
}

/** ΣQ and ΣQ². */
export interface QSums {
  first: Float64Array;
  second: Float64Array;
}

export function emptyQSums(most: number): QSums {
  return { first: new Float64Array(most + 1), second: new Float64Array(most + 1) };
}

/** Adds a row, given ‖z‖² and its scores. */
export function addQ({ first, second }: QSums, squaredLength: number, scores: Float64Array): void {
  for (let k = 0, q = squaredLength; k < first.length; k++) {
    first[k] += q;
    second[k] += q * q;
    if (k < scores.length) q = Math.max(q - scores[k] * scores[k], 0);
  }
}

export function spreadOfQ({ first, second }: QSums, rows: number, k: number): Spread {
  const mean = first[k] / rows;
  return { mean, variance: Math.max(second[k] - rows * mean * mean, 0) / (rows - 1) };
}
