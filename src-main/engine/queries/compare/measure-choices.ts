import type { Choice } from '#shared/diagnose/compare/choice';
import type { Analysis } from '#engine/fit/analysis';
import type { Work } from '#engine/runtime/work';
import { featureErrors } from './feature-errors';
import { neighboursKept } from './neighbours-kept';
import { stabilities } from './stability';

/** In the order of `ks`. The analysis needs the components up to the largest of them. */
export async function measureChoices(
  analysis: Analysis,
  ks: readonly number[],
  work: Work,
  outcomeScores: readonly number[] = [],
): Promise<Choice[]> {
  const { cumulative, errorRatios } = analysis.fit.decomposition;
  const choices: Choice[] = [];
  const stability = await stabilities(analysis, ks, work);
  for (const [at, k] of ks.entries()) {
    choices.push({
      k,
      variance: cumulative[k - 1],
      errorRatio: errorRatios[k - 1],
      featureRmse: [...(await featureErrors(analysis, k, work))],
      neighboursKept: await neighboursKept(analysis, work, k),
      holdoutErrorRatio: analysis.heldOut?.errorRatios[k - 1] ?? null,
      stability: stability[at],
      outcomeScore: outcomeScores[k - 1] ?? null,
    });
  }
  return choices;
}
