import { meansOf, rowCountOf, type ColumnStats } from '#shared/numeric/column-stats';
import type { Matrix } from '#shared/numeric/matrix';
import type { Divisor, Preparation, Scaling } from './preparation';
import type { Feature } from './steps/feature';

/** What turns a feature x into z = (x − mean − meanRemainder) / scale. */
export interface Standardisation {
  rows: number;
  /** d: n − 1 or n. */
  divisor: number;
  mean: Float64Array;
  /** What rounding took from the mean. It matters where the mean dwarfs the spread. */
  meanRemainder: Float64Array;
  scale: Float64Array;
  /** The variance of z. */
  variance: Float64Array;
}

const SCALES: Record<Scaling, (deviation: number, range: number) => number> = {
  standard: (deviation) => deviation,
  range: (_deviation, range) => range,
  pareto: (deviation) => Math.sqrt(deviation),
  none: () => 1,
};

export const DIVISORS_OF: Record<Divisor, (rows: number) => number> = {
  'n-1': (rows) => rows - 1,
  n: (rows) => rows,
};

/** How features are scaled. The last `levels` of them are those of categories. */
export type ScalingRule = Pick<Preparation, 'scale' | 'divisor'> & { levels?: number };

export const scalingOf = ({
  preparation: { scale, divisor },
  features,
}: {
  preparation: Preparation;
  features: readonly Feature[];
}): ScalingRule => ({
  scale,
  divisor,
  levels: features.filter(({ level }) => level !== undefined).length,
});

/** `squares` holds Σ(x − mean)² for each feature. */
export function standardisationOf(
  stats: ColumnStats,
  squares: Float64Array,
  rule: ScalingRule,
): Standardisation {
  const { origin, offset, min, max } = stats;
  const rows = rowCountOf(stats);
  const divisor = DIVISORS_OF[rule.divisor](rows);
  const mean = meansOf(stats);
  const firstLevel = squares.length - (rule.levels ?? 0);
  // A level's mean is its share. As in FAMD, a column of m levels then has the variance m − 1.
  // A level that a fold lacks has no part in its fit.
  const scale = squares.map((sum, i) =>
    i < firstLevel
      ? SCALES[rule.scale](Math.sqrt(sum / divisor), max[i] - min[i])
      : Math.sqrt((mean[i] * rows) / divisor) || Infinity,
  );
  return {
    rows,
    divisor,
    mean,
    meanRemainder: mean.map((value, i) => origin[i] - value + offset[i]),
    scale,
    variance: squares.map((sum, i) => sum / divisor / scale[i] / scale[i]),
  };
}

/** Beyond these, the squares that PCA is made of overflow or lose their digits. */
export function isSpreadWorkable({ min, max }: ColumnStats, feature: number): boolean {
  const range = max[feature] - min[feature];
  return range > 1e-140 && range < 1e140;
}

/** Turns rows, as they enter the PCA, into rows of Z. It overwrites them. */
export function standardise<Given extends Matrix>(
  rows: Given,
  { mean, meanRemainder, scale }: Pick<Standardisation, 'mean' | 'meanRemainder' | 'scale'>,
): Given {
  const { values, columns } = rows;
  for (let start = 0; start < values.length; start += columns) {
    for (let i = 0; i < columns; i++)
      values[start + i] = (values[start + i] - mean[i] - meanRemainder[i]) / scale[i];
  }
  return rows;
}
