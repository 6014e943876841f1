import { contributionsOf } from '#shared/diagnose/outliers/contributions';
import { ROW_USE } from '#shared/prepare/row-use';
import type { rowsQuestions } from '#shared/protocol/questions/rows';
import type { Projected } from '#engine/fit/analysis';
import type { Answerers } from '#engine/queries/gather/answerer';
import { checkColumns, checkComponents, checkRows } from '#engine/queries/gather/checks';
import { gatherCells, gatherRows } from '#engine/queries/gather/gather-rows';
import { labelScale } from '#engine/queries/gather/read-label';
import { ellipses } from './ellipses';
import { findOutliers } from './find-outliers';
import { reducedRowsAt } from './output-page';
import { rowsInDistances, rowsInScores } from './rows-inside';
import { scoreCloud } from './score-cloud';

export const rowsAnswers: Answerers<keyof typeof rowsQuestions, Projected> = {
  rowTexts(analysis, { rows, columns }, work) {
    checkRows(analysis, rows);
    checkColumns(analysis, columns);
    return gatherCells(analysis.table, rows, columns, work);
  },
  labelScale(analysis, question, work) {
    checkRows(analysis, question.rows);
    checkColumns(analysis, [question.column]);
    return labelScale(analysis.table, question, work);
  },
  reducedRowsAt(analysis, question, work) {
    checkRows(analysis, question.rows);
    return reducedRowsAt(analysis, question, work);
  },
  scoreCloud(analysis, question, work) {
    checkComponents(analysis, question.model, [0]);
    checkColumns(analysis, [question.colourBy, question.shadeBy]);
    return scoreCloud(analysis, question, work);
  },
  ellipses(analysis, question, work) {
    checkComponents(analysis, question.model, [question.x, question.y]);
    checkColumns(analysis, [question.groups?.column]);
    return ellipses(analysis, question, work);
  },
  rowsInScores(analysis, question, work) {
    const components = question.plane.map(({ component }) => component);
    checkComponents(analysis, question.model, components);
    return rowsInScores(analysis, question, work);
  },
  rowsInDistances,
  outliers: findOutliers,
  async contributions(analysis, { model, row }, work) {
    checkRows(analysis, [row]);
    const { feed } = analysis;
    const gathered = await gatherRows(analysis, [row], work);
    const found = contributionsOf(gathered, model, model.basis.k, feed.counted);
    return found && { ...found, use: feed.uses?.[row] ?? ROW_USE.fitted };
  },
};
