// Sums over a fold's held-out rows. Entry k belongs to k components, up to `most`; a fold that has
// fewer uses all that it has.
import { rowOf, sumOf, type Matrix } from '../../linalg/matrix';
import type { Spread } from '../diagnostics';
import type { Suggestion } from './rule';

/** With every component the error equals that with none, and rounding must not choose. */
const TIE = 1e-10;

/**
 * Σ(rᵢ + hᵢzᵢ)² over these features. With C = Σzzᵀ, both Σ‖r‖² and Σrᵢzᵢ come from the diagonal of
 * C − VₖVₖᵀC. `squares` is the diagonal of C, and `products` has C·v for each component v.
 */
export function cellErrors(
  components: Matrix,
  products: Matrix,
  squares: Float64Array,
  most: number,
): Float64Array {
  const errors = new Float64Array(most + 1);
  const left = squares.slice();
  const leverage = new Float64Array(squares.length);
  errors[0] = sumOf(squares);
  for (let k = 1; k <= components.rows; k++) {
    const [component, product] = [rowOf(components, k - 1), rowOf(products, k - 1)];
    let sum = 0;
    for (let i = 0; i < squares.length; i++) {
      const h = (leverage[i] += component[i] * component[i]);
      left[i] -= component[i] * product[i];
      sum += left[i] * (1 + 2 * h) + h * h * squares[i];
    }
    errors[k] = sum;
  }
  return errors.fill(errors[components.rows], components.rows);
}

export function leastError(sums: Float64Array): Suggestion {
  // The only rows that differ from the rest may all lie in one fold, whose fit then sees nothing.
  const errors = Array.from(sums, (sum) => (sums[0] > 0 ? sum / sums[0] : 1));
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
