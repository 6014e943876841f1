import { emptyStats, mergeStats } from '#shared/numeric/column-stats';
import { addInto, type Matrix } from '#shared/numeric/matrix';
import type { Feed } from '#shared/prepare/feed';
import { overBlocks, pass, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** The fitted rows in shared memory, with what standardises them. */
export async function holdRows(table: Table, feed: Feed, names: string[], work: Work) {
  const { parts, stats } = await collectRows(table, feed, names.length, work);
  const squares = new Float64Array(names.length);
  const inputFor = (part: Matrix) => ({ part, stats });
  for await (const sums of pass(table, work, 'measuring', 'squares', parts, inputFor))
    addInto(squares, sums);
  return { feed, names, stats, squares, parts };
}

export async function collectRows(table: Table, feed: Feed, size: number, work: Work) {
  const stats = emptyStats(size);
  const parts: Matrix[] = [];
  for await (const found of overBlocks(table, work, 'measuring', 'collect', { feed })) {
    parts.push(found.part);
    mergeStats(stats, found.stats);
  }
  return { parts, stats };
}
