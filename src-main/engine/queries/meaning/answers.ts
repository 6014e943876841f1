import type { Basis } from '#shared/decompose/basis';
import { carriedShares } from '#shared/decompose/weights';
import { ProblemError } from '#shared/messages/problem';
import type { componentsQuestions } from '#shared/protocol/questions/meaning';
import type { Analysis } from '#engine/fit/analyse';
import type { Answerers } from '#engine/queries/gather/answerer';
import { adequacyOf } from './adequacy';
import { shownMatrix } from './feature-matrix';
import { featurePair } from './feature-pair';
import { allWeights, componentEnds, namedWeights, strongestWeights } from './weights';

type Asked = Basis & { components?: number[]; features?: number[] };

function checkIndexes({ model }: Analysis, asked: Asked): void {
  const { k, rotation, components = [], features = [] } = asked;
  const count = rotation === 'varimax' ? k : model.spectrum.rank;
  if (components.some((j) => j >= count) || features.some((i) => i >= model.mean.length))
    throw new ProblemError('badRequest');
}

export const componentsAnswers: Answerers<keyof typeof componentsQuestions> = {
  wholeComponents(analysis, question) {
    checkIndexes(analysis, question);
    const weights = allWeights(analysis, question);
    // A view would take the whole matrix with it to the window.
    return { ...weights, values: weights.values.map((values) => values.slice()) };
  },
  strongestWeights(analysis, question) {
    checkIndexes(analysis, question);
    return strongestWeights(analysis, question);
  },
  weightPage(analysis, question) {
    checkIndexes(analysis, question);
    return namedWeights(analysis, allWeights(analysis, question), question.features);
  },
  componentEnds(analysis, question) {
    checkIndexes(analysis, question);
    return componentEnds(analysis, question);
  },
  carriedShares: ({ model }, { k }) => carriedShares(model, k),
  featureMatrix: shownMatrix,
  adequacy: (analysis, _question, work) => adequacyOf(analysis, work),
  featurePair(analysis, question, work) {
    checkIndexes(analysis, { ...question, features: [question.x, question.y] });
    return featurePair(analysis, question, work);
  },
};
