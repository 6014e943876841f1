export const SCALINGS = ['standard', 'range', 'pareto', 'none'] as const;
export type Scaling = (typeof SCALINGS)[number];

export const DIVISORS = ['n-1', 'n'] as const;
export type Divisor = (typeof DIVISORS)[number];

export const MISSING_POLICIES = ['drop', 'mean'] as const;
export type MissingPolicy = (typeof MISSING_POLICIES)[number];

export const SCORE_KINDS = ['centred', 'whitened', 'uncentred'] as const;
export type ScoreKind = (typeof SCORE_KINDS)[number];

export interface Preparation {
  scale: Scaling;
  divisor: Divisor;
  missing: MissingPolicy;
  /** Take ln(1 + x) before anything else. */
  log: boolean;
}

export const DEFAULT_PREPARATION: Preparation = {
  scale: 'standard',
  divisor: 'n-1',
  missing: 'drop',
  log: false,
};

/** Either a count of components, or the share of variance (above 0, up to 1) to keep. */
export type KChoice = { k: number } | { variance: number };

export const DEFAULT_VARIANCE = 0.95;

export const ROTATIONS = ['none', 'varimax'] as const;
export type Rotation = (typeof ROTATIONS)[number];

/** Varimax has nothing to turn a lone component against, and only gives its scores variance 1. */
export const rotates = ({ k = 1, rotation }: { k?: number; rotation?: Rotation }): boolean =>
  rotation === 'varimax' && k > 1;

/** Varimax scores always have variance 1, so that centred ones are in fact whitened. */
export const shownScoreKind = (kind: ScoreKind, isVarimax: boolean): ScoreKind =>
  isVarimax && kind === 'centred' ? 'whitened' : kind;

export const DEFAULT_CONFIDENCE = 0.95;

/** What is made of a fit. None of it needs a new one. */
export interface Reduction {
  k: number;
  scores: ScoreKind;
  rotation?: Rotation;
  /** Adds T², Q and an outlier flag to each row. */
  diagnostics?: { confidence: number } | null;
}
