import { spectrumOf } from '#shared/decompose/spectrum';
import { rebuiltNamesOf } from '#shared/prepare/constants';
import type { ModelSummary } from '#shared/protocol/apply';
import { neededInputs, scoringOf, type StoredModel } from '#shared/stored/model';
import { preparationIn } from '#shared/stored/stored-preparation';

/** A model on its way between threads. As text, it costs the main thread no more than a copy. */
export interface HeldModel {
  text: string;
  summary: ModelSummary;
}

export function holdModel(stored: StoredModel): HeldModel {
  const preparation = preparationIn(stored.preparation);
  const [{ rows, trainingScores }, scoring] = [stored, scoringOf(stored)];
  return {
    text: JSON.stringify(stored),
    summary: {
      ...{ preparation, rows, trainingScores, ...scoring },
      features: neededInputs(stored),
      kept: spectrumOf(stored.eigenvalues, stored.totalVariance).cumulative[scoring.k - 1],
      rebuiltNames: rebuiltNamesOf(stored),
    },
  };
}

export const modelIn = ({ text }: HeldModel) => JSON.parse(text) as StoredModel;
