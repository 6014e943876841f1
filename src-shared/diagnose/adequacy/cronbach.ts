// Cronbach's alpha needs only the variances of a scale's items and of their sum.
import type { Projection } from '#shared/decompose/project';
import { rowOf, zeros } from '#shared/numeric/matrix';
import type { Standardisation } from '#shared/prepare/scaling';

/** A feature of a scale. With sign −1 it is reversed. */
export interface Item {
  feature: number;
  sign: number;
}

export interface Alpha {
  raw: number;
  /** Of the items after standardising, for those in different units. */
  standardised: number;
}

const deviationOf = ({ scale, variance }: Standardisation, feature: number) =>
  scale[feature] * Math.sqrt(variance[feature]);

/** Gives two centred sums for each scale: of its items as they are, and standardised. */
export function scaleSums(pipeline: Standardisation, scales: readonly Item[][]): Projection {
  const { mean, meanRemainder } = pipeline;
  const weights = zeros(2 * scales.length, mean.length);
  const shift = new Float64Array(weights.rows);
  scales.forEach((items, scale) => {
    for (const { feature, sign } of items)
      [sign, sign / deviationOf(pipeline, feature)].forEach((weight, kind) => {
        rowOf(weights, 2 * scale + kind)[feature] = weight;
        shift[2 * scale + kind] -= weight * meanRemainder[feature];
      });
  });
  return { mean, weights, shift };
}

/** From the sums of squares of `scaleSums` over the fitted rows. Null for fewer than two items. */
export function cronbachAlphas(
  pipeline: Standardisation,
  scales: readonly Item[][],
  squares: Float64Array,
): (Alpha | null)[] {
  return scales.map((items, scale) => {
    const count = items.length;
    if (count < 2) return null;
    const alpha = (apart: number, together: number) =>
      (count / (count - 1)) * (1 - (apart * pipeline.divisor) / together);
    const apart = items.reduce((sum, { feature }) => sum + deviationOf(pipeline, feature) ** 2, 0);
    return {
      raw: alpha(apart, squares[2 * scale]),
      standardised: alpha(count, squares[2 * scale + 1]),
    };
  });
}
