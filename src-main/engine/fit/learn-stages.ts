import { emptyStats, mergeStats, pickStats, type ColumnStats } from '#shared/numeric/column-stats';
import type { Feed } from '#shared/prepare/feed';
import { stepOf, type FittedStage, type Stage } from '#shared/prepare/stages';
import type { Learned } from '#shared/prepare/steps/step';
import { overBlocks, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** Of the fitted rows, as they leave the feed. Reading the table has found those of its columns. */
export async function statsOf(table: Table, feed: Feed, work: Work): Promise<ColumnStats> {
  if (feed.stages.length === 0 && feed.required.length === 0 && !feed.uses)
    return pickStats(table.profile.numbers, feed.columns);
  let stats: ColumnStats | undefined;
  for await (const part of overBlocks(table, work, 'measuring', 'stats', { feed }))
    mergeStats((stats ??= emptyStats(part.count.length)), part);
  return stats ?? emptyStats(0);
}

/** Each stage learns from the rows that `source` fits, as the stages before it leave them. */
export async function learnStages(
  table: Table,
  { columns, required, anyOf, uses }: Feed,
  stages: readonly Stage[],
  work: Work,
): Promise<FittedStage[]> {
  const fitted: FittedStage[] = [];
  for (const stage of stages) {
    const learned: Learned = {};
    let stats: ColumnStats | undefined;
    for (const [key, learn] of Object.entries(stepOf(stage).learn ?? {})) {
      stats ??= await statsOf(table, { columns, required, anyOf, uses, stages: fitted }, work);
      // A column that is set aside may hold nothing to learn from, and a model holds only numbers.
      learned[key] = Array.from(learn(stats, stage.options), (value) =>
        Number.isFinite(value) ? value : 0,
      );
    }
    fitted.push({ ...stage, learned });
  }
  return fitted;
}
