import { likenessOf } from '#shared/decompose/place-namings';
import type { reduceQuestions } from '#shared/protocol/questions/reduce';
import type { Projected } from '#engine/fit/analysis';
import type { Answerers } from '#engine/queries/gather/answerer';
import { checkColumns, checkComponents } from '#engine/queries/gather/checks';
import { labelValues } from '#engine/queries/gather/label-values';
import { jobController } from '#engine/runtime/work';
import { reducedPage } from './output-page';
import { scorePoints } from './score-points';

export const reduceAnswers: Answerers<keyof typeof reduceQuestions, Projected> = {
  scorePoints(analysis, question, work) {
    checkComponents(analysis, question.model, [question.x, question.y]);
    checkColumns(analysis, [question.colourBy, question.shadeBy]);
    return scorePoints(analysis, question, work);
  },
  // A grid asks for several pages at once, and none may end another.
  reducedPage: (analysis, page, work) =>
    reducedPage(analysis, page, { ...work, signal: jobController().signal }),
  placement(analysis, { model, described = [] }) {
    checkComponents(analysis, model, described);
    const { flips, componentNames, places } = model.basis;
    const likenesses = described.map((component) => likenessOf(model, component));
    return { flips, componentNames, places, likenesses };
  },
  labelValues(analysis, { column }, work) {
    checkColumns(analysis, [column]);
    return labelValues(analysis.table, column, work);
  },
};
