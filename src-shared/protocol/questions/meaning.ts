import * as v from 'valibot';
import type { Titles } from '#shared/decompose/component-name';
import { WEIGHT_KINDS, type CarriedShares, type WeightKind } from '#shared/decompose/weights';
import type { Matrix } from '#shared/numeric/matrix';
import type { StepChoice } from '#shared/prepare/step-choice';
import {
  index,
  k,
  MAX_PAGE_COLUMNS,
  MAX_PAGE_ROWS,
  name,
  question,
  turning,
} from '#shared/protocol/parts/schemas';

export const MATRIX_KINDS = ['correlation', 'covariance'] as const;
export type MatrixKind = (typeof MATRIX_KINDS)[number];

const indexes = (most: number) => v.pipe(v.array(index), v.minLength(1), v.maxLength(most));
const weighing = { k, ...turning, kind: v.picklist(WEIGHT_KINDS) };
const components = indexes(MAX_PAGE_COLUMNS);
/** Neighbours in a spectrum are nearly the same, so its strongest features would be one peak. */
const isSeries = v.optional(v.boolean());

export const MOST_WHOLE_COMPONENTS = 12;

/** Components and features count from 0, features among those of the model. */
export const meaningQuestions = {
  /** Over all the features, to draw as curves or pictures. */
  wholeComponents: question({ ...weighing, components: indexes(MOST_WHOLE_COMPONENTS) }),
  /** Of the features whose names hold `search`: the strongest, or of a series evenly spaced ones. */
  strongestWeights: question({
    ...weighing,
    components,
    search: name,
    isSeries,
    most: v.pipe(k, v.maxValue(MAX_PAGE_ROWS)),
  }),
  weightPage: question({ ...weighing, components, features: indexes(MAX_PAGE_ROWS) }),
  componentEnds: question({ ...weighing, components, isSeries }),
  carriedShares: question({ k }),
  featureMatrix: question({ kind: v.picklist(MATRIX_KINDS), search: name, isSeries }),
  adequacy: question({}),
  featurePair: question({ k, ...turning, x: index, y: index }),
};

export interface Weights extends Titles {
  kind: WeightKind;
  components: number[];
  /** Each component's share of the variance. */
  shares: number[];
  /** One array for each component. */
  values: Float64Array[];
  /** Of the scores of the first two components, which is 0 unless the rotation is oblique. */
  correlation?: number;
}

export interface NamedWeights extends Weights {
  names: string[];
  /** How many features these were picked from. */
  total: number;
  isSeries?: boolean;
}

/** The names of a component's strongest features, the strongest first. */
export interface ComponentEnds extends Titles {
  component: number;
  share: number;
  positive: string[];
  negative: string[];
}

export interface FeatureMatrix {
  kind: MatrixKind;
  /** The steps that the values have been through. */
  steps: StepChoice[];
  names: string[];
  /** How many features these were picked from. */
  total: number;
  isSeries?: boolean;
  matrix: Matrix;
}

export interface Adequacy {
  kmo: number | null;
  bartlett: { chiSquared: number; df: number; p: number } | null;
  /** The features whose own KMO is under 0.5, the lowest first. */
  weakest: string[];
  /** Why a value is null. */
  reason: 'oneFeature' | 'fewRows' | 'tooLarge' | 'singular' | 'uncorrelated' | null;
}

export interface Path {
  x: number[];
  y: number[];
}

/** Two features in the units of rebuilt rows. */
export interface FeaturePair extends Titles {
  names: [string, string];
  k: number;
  /** Fitted rows, from 0: a sample if there are fewer than `total`. */
  rows: number[];
  total: number;
  points: Path;
  rebuilt: Path;
  /** Where all the scores are 0. */
  centre: Path;
  /** Each runs through the centre, over the range of its scores. */
  directions: (Path & { component: number })[];
  isScaled: boolean;
  /** Whether a step has been undone, which bends the directions. */
  isBent: boolean;
}

export interface MeaningAnswers {
  wholeComponents: Weights;
  strongestWeights: NamedWeights & { features: number[] };
  weightPage: NamedWeights;
  componentEnds: ComponentEnds[];
  carriedShares: CarriedShares;
  featureMatrix: FeatureMatrix;
  adequacy: Adequacy;
  featurePair: FeaturePair;
}
