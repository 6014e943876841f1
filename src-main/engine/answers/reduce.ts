import { ProblemError } from '../../../src-shared/problem';
import type { reduceQuestions } from '../../../src-shared/questions/reduce';
import { checkK } from '../export-table';
import type { Analysis } from '../fit/analyse';
import { labelValues } from '../views/label-values';
import { reducedPage } from '../views/pages';
import { scorePoints } from '../views/score-points';
import type { Answerers } from './answerer';

function checkColumn({ table }: Analysis, column: number | null): void {
  if ((column ?? 0) >= table.columns.length) throw new ProblemError('badRequest');
}

export const reduceAnswers: Answerers<keyof typeof reduceQuestions> = {
  scorePoints(analysis, question, work) {
    const { x, y, k = 0, rotation, colourBy } = question;
    checkK(analysis, Math.max(x, y) + 1);
    checkColumn(analysis, colourBy);
    if (rotation === 'varimax' && Math.max(x, y) >= k) throw new ProblemError('badRequest');
    return scorePoints(analysis, question, work);
  },
  // A grid asks for several pages at once, and none may end another.
  reducedPage: (analysis, page, work) =>
    reducedPage(analysis, page, { ...work, signal: new AbortController().signal }),
  labelValues(analysis, { column }, work) {
    checkColumn(analysis, column);
    return labelValues(analysis.table, column, work);
  },
};
