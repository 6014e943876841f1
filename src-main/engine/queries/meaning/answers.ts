import { carriedShares } from '#shared/decompose/weights';
import type { meaningQuestions } from '#shared/protocol/questions/meaning';
import type { Answerers } from '#engine/queries/gather/answerer';
import { checkComponents, checkFeatures } from '#engine/queries/gather/checks';
import { adequacyOf } from './adequacy';
import { shownMatrix } from './feature-matrix';
import { featurePair } from './feature-pair';
import { allWeights, componentEnds, namedWeights, strongestWeights } from './weights';

export const meaningAnswers: Answerers<keyof typeof meaningQuestions> = {
  wholeComponents(analysis, question) {
    checkComponents(analysis, question.model, question.components);
    const weights = allWeights(question);
    // A view would take the whole matrix with it to the window.
    return { ...weights, values: weights.values.map((values) => values.slice()) };
  },
  strongestWeights(analysis, question) {
    checkComponents(analysis, question.model, question.components);
    return strongestWeights(analysis, question);
  },
  weightPage(analysis, question) {
    checkComponents(analysis, question.model, question.components);
    checkFeatures(analysis, question.features);
    return namedWeights(analysis, allWeights(question), question.features);
  },
  componentEnds(analysis, question) {
    checkComponents(analysis, question.model, question.components);
    return componentEnds(analysis, question);
  },
  carriedShares: (_analysis, { model }) => carriedShares(model, model.basis.k),
  featureMatrix: shownMatrix,
  adequacy: (analysis, _question, work) => adequacyOf(analysis, work),
  featurePair(analysis, question, work) {
    checkFeatures(analysis, [question.x, question.y]);
    return featurePair(analysis, question, work);
  },
};
