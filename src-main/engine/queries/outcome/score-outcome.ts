import { judgeOutcome, unfit } from '#shared/diagnose/outcome/judge-outcome';
import {
  scoresOver,
  type FoldLosses,
  type OutcomeAnswer,
  type OutcomeChoice,
} from '#shared/diagnose/outcome/outcome-curve';
import { isWide } from '#shared/diagnose/rules/cost';
import { rowsWhere } from '#shared/diagnose/rules/folds';
import { sharedCopy } from '#shared/numeric/matrix';
import type { Analysis } from '#engine/fit/analysis';
import { unlessOutsideStep } from '#engine/fit/check-steps';
import { gatherRows } from '#engine/queries/gather/gather-rows';
import { foldGroups } from '#engine/queries/rules/fold-inputs';
import { tasksOf } from '#engine/queries/rules/tasks-of';
import { remembered } from '#engine/runtime/remembered';
import type { Work } from '#engine/runtime/work';
import { dealRows } from './deal-rows';

const MOST_K = 100;

const answers = remembered(async (analysis: Analysis, work, key: string) => {
  const choice = JSON.parse(key) as OutcomeChoice;
  const answer = (await unlessOutsideStep(score(analysis, choice, work))) ?? unfit('outsideStep');
  if ('reason' in answer) answer.reason.params = { column: choice.column, ...answer.reason.params };
  return answer;
});

/** How well each k predicts a label, for rows that had no part in the steps, scaling or components. */
export const scoreOutcome = (
  analysis: Analysis,
  { column, kind, foldBy }: OutcomeChoice,
  work: Work,
): Promise<OutcomeAnswer> => answers(analysis, work, JSON.stringify({ column, kind, foldBy }));

async function score(
  analysis: Analysis,
  choice: OutcomeChoice,
  work: Work,
): Promise<OutcomeAnswer> {
  const { table, seed } = analysis;
  const dealt = await dealRows(analysis, choice, work);
  if ('reason' in dealt) return dealt;
  const { kind, sampledFrom } = dealt;

  const gathered = await gatherRows(analysis, dealt.positions, work);
  const isFitted = (row: number) => !Number.isNaN(gathered.values[row * gathered.columns]);
  const positions = dealt.positions.filter((_, row) => isFitted(row));
  const outcomes = dealt.outcomes.filter((_, row) => isFitted(row));
  const folds = dealt.folds.filter((_, row) => isFitted(row));
  const judged = judgeOutcome(kind, outcomes, folds);
  if ('reason' in judged) return judged;

  const { scored, baseline, unit, classes } = judged;
  const tasks = tasksOf('crossValidation', analysis, work);
  const most = Math.min(MOST_K, analysis.fit.decomposition.maxK);
  const losses: FoldLosses[] = [];
  for await (const { feed, inputs } of foldGroups(analysis, most, work, { positions, folds })) {
    const rows = sharedCopy(
      feed === analysis.feed
        ? rowsWhere(gathered, isFitted)
        : await gatherRows({ table, feed }, positions, work),
    );
    const moments = isWide({ rows: rows.rows, features: rows.columns })
      ? null
      : await tasks.run('momentsByFold', { rows, folds });
    const each = inputs
      .filter(({ fold }) => scored.has(fold))
      .map((input) => ({ ...input, rows, moments, outcomes, classes }));
    for await (const fold of tasks.each('outcomeLosses', each)) losses.push(fold);
  }
  const curve = scoresOver(losses, unit);
  if (curve.scores.length === 0) return unfit('noComponents');
  return { ...choice, kind, baseline, sampledFrom, seed, ...curve };
}
