import { isWide, testedFolds } from '#shared/diagnose/rules/cost';
import { emptyQSums, leastError, type QSums } from '#shared/diagnose/rules/cross-validation';
import { FOLDS } from '#shared/diagnose/rules/folds';
import { isConstrained, type Suggestion } from '#shared/diagnose/rules/rule';
import { addInto } from '#shared/numeric/matrix';
import type { Analysis } from '#engine/fit/analysis';
import type { TaskResult } from '#engine/runtime/tasks/tasks';
import type { Work } from '#engine/runtime/work';
import { foldGroups, tallFolds, wideFolds } from './fold-inputs';
import { shapeOf, tasksOf } from './tasks-of';

async function* overFolds<Kind extends 'Errors' | 'Q'>(
  analysis: Analysis,
  kind: Kind,
  most: number,
  work: Work,
  tested = FOLDS,
) {
  type Result = TaskResult<`tallFold${Kind}`>;
  const tasks = tasksOf('crossValidation', analysis, work);
  for await (const group of foldGroups(analysis, most, work, { tested })) {
    yield* (
      isWide(shapeOf(analysis))
        ? tasks.each(`wideFold${kind}` as 'wideFoldQ', await wideFolds(analysis, group, work))
        : tasks.each(`tallFold${kind}` as 'tallFoldQ', await tallFolds(analysis, group, work))
    ) as AsyncGenerator<Result>;
  }
}

export async function crossValidate(analysis: Analysis, work: Work): Promise<Suggestion> {
  const [{ rows, features }, { maxK }] = [shapeOf(analysis), analysis.fit.decomposition];
  // Under constraints the rank predicts every cell exactly, and that says nothing of structure.
  const most = Math.min(
    maxK - Number(isConstrained(maxK, features)),
    rows - Math.ceil(rows / FOLDS) - 1,
  );
  const sums = new Float64Array(most + 1);
  const tested = testedFolds({ rows, features });
  for await (const errors of overFolds(analysis, 'Errors', most, work, tested))
    addInto(sums, errors);
  return { ...leastError(sums), random: { runs: tested, seed: analysis.seed } };
}

/** The Q of each fitted row under the fit of the other folds, for every k that the fit holds. */
export async function crossValidateQ(analysis: Analysis, work: Work): Promise<QSums> {
  const most = analysis.fit.decomposition.components.rows;
  const sums = emptyQSums(most);
  for await (const { first, second } of overFolds(analysis, 'Q', most, work)) {
    addInto(sums.first, first);
    addInto(sums.second, second);
  }
  return sums;
}
