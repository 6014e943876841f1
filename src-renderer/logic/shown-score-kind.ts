import type { ScoreKind } from '../../src-shared/pca/settings';

/** Rotated scores always have variance 1, so that centred ones are in fact whitened. */
export const shownScoreKind = (kind: ScoreKind, isRotated: boolean): ScoreKind =>
  isRotated && kind === 'centred' ? 'whitened' : kind;
