import { isWide } from '#shared/diagnose/rules/cost';
import { emptyQSums, leastError, type QSums } from '#shared/diagnose/rules/cross-validation';
import { FOLDS } from '#shared/diagnose/rules/folds';
import type { Suggestion } from '#shared/diagnose/rules/rule';
import { addInto } from '#shared/numeric/matrix';
import type { Analysis } from '#engine/fit/analyse';
import type { Work } from '#engine/runtime/work';
import { tallFolds, wideFolds } from './fold-inputs';
import { shapeOf, tasksOf } from './tasks-of';

export async function crossValidate(analysis: Analysis, work: Work): Promise<Suggestion> {
  const { rows, spectrum } = analysis.model;
  const most = Math.min(spectrum.rank, rows - Math.ceil(rows / FOLDS) - 1);
  const tasks = tasksOf('crossValidation', analysis, work);
  const byFold = isWide(shapeOf(analysis))
    ? tasks.each('wideFoldErrors', await wideFolds(analysis, most, work))
    : tasks.each('tallFoldErrors', await tallFolds(analysis, most, work));
  const sums = new Float64Array(most + 1);
  for await (const errors of byFold) addInto(sums, errors);
  return { ...leastError(sums), random: { runs: FOLDS, seed: analysis.seed } };
}

/** The Q of each fitted row under the fit of the other folds, for every k that the model holds. */
export async function crossValidateQ(analysis: Analysis, work: Work): Promise<QSums> {
  const most = analysis.model.components.rows;
  const tasks = tasksOf('crossValidation', analysis, work);
  const byFold = isWide(shapeOf(analysis))
    ? tasks.each('wideFoldQ', await wideFolds(analysis, most, work))
    : tasks.each('tallFoldQ', await tallFolds(analysis, most, work));
  const sums = emptyQSums(most);
  for await (const { first, second } of byFold) {
    addInto(sums.first, first);
    addInto(sums.second, second);
  }
  return sums;
}
