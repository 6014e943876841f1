import type { Naming, Placed } from './naming';

export const SCORE_KINDS = ['centred', 'whitened', 'uncentred'] as const;
export type ScoreKind = (typeof SCORE_KINDS)[number];

/** Either a count of components, or the share of variance (above 0, up to 1) to keep. */
export type KChoice = { k: number } | { variance: number };

export const DEFAULT_VARIANCE = 0.95;

export const ROTATIONS = ['none', 'varimax', 'promax', 'oblimin'] as const;
export type Rotation = (typeof ROTATIONS)[number];

/** Which scores are wanted of a fit. None of it needs a new one. */
export interface Scoring {
  k: number;
  scores: ScoreKind;
  rotation?: Rotation;
  namings?: readonly Naming[];
}

/** What a saved model has settled. */
export type Settled = Required<Omit<Scoring, 'namings'>> & Placed;

export const hasRotation = ({ rotation = 'none' }: Partial<Scoring>): boolean =>
  rotation !== 'none';

/** The components of such a rotation may correlate. */
export const isOblique = (rotation?: Rotation) => rotation === 'promax' || rotation === 'oblimin';

/** A rotation has nothing to turn a lone component against, and only gives its scores variance 1. */
export const rotates = (scoring: Partial<Scoring>): boolean =>
  hasRotation(scoring) && (scoring.k ?? 1) > 1;

/** Rotated scores always have variance 1, so that centred ones are in fact whitened. */
export const shownScoreKind = (kind: ScoreKind, isRotationOn: boolean): ScoreKind =>
  isRotationOn && kind === 'centred' ? 'whitened' : kind;

export const DEFAULT_CONFIDENCE = 0.95;

export interface Reduction extends Scoring {
  /** Adds T², Q and an outlier flag to each row. */
  diagnostics?: { confidence: number } | null;
  /** Adds a composite score and its rank. */
  composite?: boolean;
  /** Adds the features as they were read. */
  keepFeatures?: boolean;
}
