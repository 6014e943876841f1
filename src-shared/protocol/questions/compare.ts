import * as v from 'valibot';
import { MOST_PINS } from '#shared/diagnose/compare/pins';
import type { RowUse } from '#shared/prepare/row-use';
import { index, k, name, question } from '#shared/protocol/parts/schemas';

const ks = v.pipe(
  v.array(k),
  v.nonEmpty(),
  v.maxLength(MOST_PINS),
  v.check((list) => list.every((each, at) => at === 0 || each > list[at - 1])),
);

/** `ks` ascend. A `feature` is a position among the features, and a `row` counts from 0. */
export const compareQuestions = {
  /** It follows from the fit, so it comes at once. */
  featureLosses: question({ ks }),
  /** The RMSE in the units of rebuilt rows, which may take a pass. */
  featureRmse: question({ ks }),
  lossMap: question({ pick: v.picklist(['worst', 'evenly']) }),
  neighboursKept: question({ ks }),
  stability: question({ ks }),
  rebuiltFeature: question({ ks, feature: index }),
  /** Without a row, the first one that has scores. */
  rebuiltRow: question({
    ks,
    row: v.nullable(index),
    as: v.picklist(['plain', 'series', 'image']),
  }),
  worstRows: question({ ks }),
  /** The first row with this name, or else the first whose name contains it. */
  rowNamed: question({ name }),
  /** About how many bytes the labels of one row take in an export. */
  labelBytes: question({}),
};

/** An answer for each k that was asked about. */
export type ByK<Value> = Record<number, Value | undefined>;

export interface FeatureLosses {
  /** The share of its variance that each feature loses. */
  shares: Float64Array;
  /** The features that lose most, worst first. */
  worst: number[];
}

export interface LossMap {
  features: number[];
  ks: number[];
  /** Feature by feature: the share lost at each k. */
  shares: number[];
}

/** In the feature's own units, for a sample of the fitted rows. */
export interface RebuiltFeature {
  rows: number[];
  original: Float64Array;
  rebuilt: ByK<Float64Array>;
}

export interface NamedRow {
  row: number;
  /** Empty where the table has no label. */
  name: string;
}

/**
 * Plain features are in standard deviations from their means, and the other shapes in their own
 * units. A picture has its set-aside pixels too. A missing value is NaN.
 */
export interface RebuiltRow extends NamedRow {
  use: RowUse;
  /** The features that the values belong to, where there are too many to draw them all. */
  drawn: number[] | null;
  original: Float64Array;
  /** Empty for a row that has no scores. The error ratio is the row's own. */
  rebuilt: ByK<{ values: Float64Array; errorRatio: number }>;
}

export interface WorstRow extends NamedRow {
  /** Its squared error over the mean among the fitted rows; null where they have none. */
  times: number | null;
}

export interface CompareAnswers {
  featureLosses: ByK<FeatureLosses>;
  featureRmse: ByK<Float64Array>;
  lossMap: LossMap;
  neighboursKept: { searched: number; shares: ByK<number | null> };
  stability: ByK<number | null>;
  rebuiltFeature: RebuiltFeature;
  rebuiltRow: RebuiltRow;
  worstRows: ByK<WorstRow[]>;
  rowNamed: number | null;
  labelBytes: number;
}
