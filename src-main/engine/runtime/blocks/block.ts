import type { Matrix } from '#shared/numeric/matrix';
import { parseBlock, parseTexts, type TextFilter } from '#shared/table/parse/parse-block';
import type { RowFormat } from '#shared/table/parse/walk-rows';
import { viewRange, type ByteSource } from './byte-source';

/** All that any thread needs to get at a run of whole rows. */
export interface BlockRef {
  source: ByteSource;
  format: RowFormat;
  /** Byte offsets. */
  start: number;
  end: number;
  /** Its values in shared memory, where the cache had room for them. */
  cached: Matrix | null;
}

export interface Block extends BlockRef {
  firstRow: number;
  rows: number;
  firstLine: number;
}

/** A view that is valid until the next read. */
export function blockBytes({ source, start, end }: BlockRef): Uint8Array {
  return viewRange(source, start, end);
}

/** A view that is valid until the next block is parsed. */
export function blockValues(block: BlockRef): Matrix {
  return block.cached ?? parseBlock(blockBytes(block), block.format).matrix;
}

export function blockTexts(block: BlockRef, columns: readonly number[], filter: TextFilter = {}) {
  return columns.length === 0 ? [] : parseTexts(blockBytes(block), block.format, columns, filter);
}
