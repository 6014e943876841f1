import { spectrumOf } from '#shared/decompose/spectrum';
import type { ModelSummary } from '#shared/protocol/apply';
import {
  rebuiltNamesOf,
  savedModelOf,
  type SavedModel,
  type StoredModel,
} from '#shared/stored/model';

/** A model on its way between threads. As text, it costs the main thread no more than a copy. */
export interface HeldModel {
  text: string;
  summary: ModelSummary;
}

export function holdModel(stored: StoredModel): HeldModel {
  const { features, preparation, rows, scores, trainingScores } = stored;
  const k = stored.components.length;
  return {
    text: JSON.stringify(stored),
    summary: {
      ...{ features, preparation, rows, scores, trainingScores, k },
      rotation: stored.rotation ? 'varimax' : 'none',
      kept: spectrumOf(stored.eigenvalues).cumulative[k - 1],
      rebuiltNames: rebuiltNamesOf(stored),
    },
  };
}

export const modelIn = (text: HeldModel['text']): SavedModel =>
  savedModelOf(JSON.parse(text) as StoredModel);
