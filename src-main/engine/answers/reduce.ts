import type { reduceQuestions } from '../../../src-shared/questions/reduce';
import { checkColumns, checkComponents } from '../rows/checks';
import { labelValues } from '../views/label-values';
import { reducedPage } from '../views/pages';
import { scorePoints } from '../views/score-points';
import { jobController } from '../work';
import type { Answerers } from './answerer';

export const reduceAnswers: Answerers<keyof typeof reduceQuestions> = {
  scorePoints(analysis, question, work) {
    checkComponents(analysis, question, [question.x, question.y]);
    checkColumns(analysis, [question.colourBy, question.shadeBy]);
    return scorePoints(analysis, question, work);
  },
  // A grid asks for several pages at once, and none may end another.
  reducedPage: (analysis, page, work) =>
    reducedPage(analysis, page, { ...work, signal: jobController().signal }),
  labelValues(analysis, { column }, work) {
    checkColumns(analysis, [column]);
    return labelValues(analysis.table, column, work);
  },
};
