import type { ScoreKind } from '../../src-shared/pca/settings';

/** Varimax scores always have variance 1, so that centred ones are in fact whitened. */
export const shownScoreKind = (kind: ScoreKind, isVarimax: boolean): ScoreKind =>
  isVarimax && kind === 'centred' ? 'whitened' : kind;
