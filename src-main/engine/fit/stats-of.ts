import { emptyStats, mergeStats, pickStats, type ColumnStats } from '#shared/numeric/column-stats';
import { takesEveryRow, widthOf, type Feed } from '#shared/prepare/feed';
import { overBlocks, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** Of the fitted rows, as they leave the feed. Reading the table has found those of its columns. */
export async function statsOf(table: Table, feed: Feed, work: Work): Promise<ColumnStats> {
  if (feed.stages.length === 0 && !feed.categories?.length && takesEveryRow(feed) && !feed.uses)
    return pickStats(table.profile.numbers, feed.columns);
  const stats = emptyStats(widthOf(feed));
  for await (const part of overBlocks(table, work, 'measuring', 'stats', { feed }))
    mergeStats(stats, part);
  return stats;
}

/** The positions of the rows that a feed fits, a block at a time. */
export const fittedPositions = (table: Table, feed: Feed, work: Work) =>
  overBlocks(table, work, 'measuring', 'fittedPositions', { feed });

export async function countFitted(table: Table, feed: Feed, work: Work): Promise<number> {
  if (takesEveryRow(feed) && !feed.uses) return table.rows;
  let count = 0;
  for await (const rows of fittedPositions(table, feed, work)) count += rows.length;
  return count;
}
