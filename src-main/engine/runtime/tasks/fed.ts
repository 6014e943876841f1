// A block's rows as they enter the PCA. Each result is a view that is valid until the next.
import { prepareRows, prepareUsed, type Feed, type PreparedRows } from '#shared/prepare/feed';
import { ROW_USE, type RowUse } from '#shared/prepare/row-use';
import { blockValues, type Block } from '#engine/runtime/blocks/block';

export interface Fed {
  block: Block;
  feed: Feed;
}

/** Every row in its place, or those at these positions in the block. One with a gap is all NaN. */
export const allRows = ({ block, feed }: Fed, positions?: number[]): PreparedRows =>
  prepareRows(blockValues(block), feed, block, positions);

/** The complete rows that have this use. */
export const usedRows = ({ block, feed }: Fed, use: RowUse = ROW_USE.fitted): PreparedRows =>
  prepareUsed(blockValues(block), feed, block, use);

export const usesIn = ({ block, feed }: Fed): Uint8Array | null =>
  feed.uses?.subarray(block.firstRow, block.firstRow + block.rows) ?? null;
