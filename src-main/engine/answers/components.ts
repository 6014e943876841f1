import type { Basis } from '../../../src-shared/pca/reduction';
import { carriedShares } from '../../../src-shared/pca/weights';
import { ProblemError } from '../../../src-shared/problem';
import type { componentsQuestions } from '../../../src-shared/questions/components';
import { adequacyOf } from '../components/adequacy';
import { shownMatrix } from '../components/feature-matrix';
import { featurePair } from '../components/feature-pair';
import { prepareRotation } from '../components/prepare-rotation';
import { allWeights, componentEnds, namedWeights, strongestWeights } from '../components/weights';
import type { Analysis } from '../fit/analyse';
import type { Work } from '../work';
import type { Answerers } from './answerer';

type Asked = Basis & { components?: number[]; features?: number[] };

/** Checks the indexes, and has any rotation made on another thread. */
function prepare(analysis: Analysis, asked: Asked, work: Work): Promise<void> {
  const { k, rotation, components = [], features = [] } = asked;
  const { spectrum, mean } = analysis.model;
  const count = rotation === 'varimax' ? k : spectrum.rank;
  if (components.some((j) => j >= count) || features.some((i) => i >= mean.length))
    throw new ProblemError('badRequest');
  return prepareRotation(analysis, asked, work);
}

export const componentsAnswers: Answerers<keyof typeof componentsQuestions> = {
  async wholeComponent(analysis, { component, ...weighing }, work) {
    const wanted = { ...weighing, components: [component] };
    await prepare(analysis, wanted, work);
    const weights = allWeights(analysis, wanted);
    // A view would take the whole matrix with it to the window.
    return { ...weights, values: weights.values.map((values) => values.slice()) };
  },
  async strongestWeights(analysis, question, work) {
    await prepare(analysis, question, work);
    return strongestWeights(analysis, question);
  },
  async weightPage(analysis, question, work) {
    await prepare(analysis, question, work);
    return namedWeights(analysis, allWeights(analysis, question), question.features);
  },
  async componentEnds(analysis, question, work) {
    await prepare(analysis, question, work);
    return componentEnds(analysis, question);
  },
  carriedShares: ({ model }, { k }) => carriedShares(model, k),
  featureMatrix: shownMatrix,
  adequacy: (analysis, _question, work) => adequacyOf(analysis, work),
  async featurePair(analysis, question, work) {
    await prepare(analysis, { ...question, features: [question.x, question.y] }, work);
    return featurePair(analysis, question, work);
  },
};
