import { mergeMoments, momentsOf } from '#shared/decompose/moments';
import { covarianceOf } from '#shared/decompose/solve';
import type { Feed } from '#shared/prepare/feed';
import { LIMITS } from '#shared/table/limits';
import type { Block } from '#engine/runtime/blocks/block';
import { pass, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { solveOn, type Measures } from './measures';

/** Each span sends back a whole scatter matrix, which must be small beside its rows. */
const SPAN_ROWS_PER_COLUMN = 4;
/** A thread waits between spans, so each must keep it busy for some milliseconds. */
const SPAN_CELLS = 2 ** 20;

/** Moments by span of blocks, merged in order. No more than a few blocks are in memory at once. */
export async function measureTall(
  table: Table,
  feed: Feed,
  names: string[],
  work: Work,
): Promise<Measures> {
  const size = names.length;
  const { stats, scatter } = await momentsOver(table, spansOf(table), feed, size, work);
  return {
    route: 'tall',
    feed,
    names,
    stats,
    scatter,
    squares: stats.count.map((_, i) => scatter.values[i * size + i]),
    async decompose(positions, standardisation, wanted, solving) {
      const covariance = covarianceOf(scatter, positions, standardisation);
      const { spectrum, vectors, unresolved } = await solveOn(
        table,
        covariance,
        standardisation,
        wanted,
        solving,
      );
      return { ...spectrum, components: vectors, unresolved };
    },
  };
}

export async function momentsOver(
  table: Table,
  spans: Block[][],
  feed: Feed,
  size: number,
  work: Work,
) {
  const moments = momentsOf([], size);
  const inputFor = (blocks: Block[]) => ({ blocks, feed, size });
  for await (const part of pass(table, work, 'measuring', 'moments', spans, inputFor))
    mergeMoments(moments, part);
  return moments;
}

export function spansOf({ blocks, columns }: Table): Block[][] {
  const fewestRows = Math.max(
    SPAN_ROWS_PER_COLUMN * Math.min(columns.length, LIMITS.smallerSide),
    SPAN_CELLS / columns.length,
  );
  const spans: Block[][] = [];
  for (const block of blocks) {
    const last = spans.at(-1);
    if (last && block.firstRow - last[0].firstRow < fewestRows) last.push(block);
    else spans.push([block]);
  }
  return spans;
}
