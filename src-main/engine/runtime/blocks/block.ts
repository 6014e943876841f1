import { rowOf, zeros, type Matrix } from '#shared/numeric/matrix';
import type { Place } from '#shared/prepare/feed';
import { parseBlock, parseTexts, type TextFilter } from '#shared/table/parse/parse-block';
import type { RowFormat } from '#shared/table/parse/walk-rows';
import type { Rows } from '#shared/table/parse/walk-typed';
import { viewRange, type ByteSource } from './byte-source';
import { typedRows, type TypedCells } from './typed-cells';

/** All that any thread needs to get at a run of whole rows. */
export interface BlockRef {
  source: ByteSource;
  format: RowFormat;
  /** Byte offsets. */
  start: number;
  end: number;
  typed?: TypedCells;
  /** Its values in shared memory, where the cache had room for them. */
  cached: Matrix | null;
  /** The same rows' cells from a joined table. Its columns follow those of `format`. */
  beside?: BlockRef;
}

export interface Block extends BlockRef, Place {
  rows: number;
  firstLine: number;
}

/** A view that is valid until the next read. */
export function blockBytes({ source, start, end, typed }: BlockRef): Rows {
  return typed ? typedRows(source, { start, end, typed }) : viewRange(source, start, end);
}

/** A view that is valid until the next block is parsed. */
export function blockValues(block: BlockRef): Matrix {
  if (block.cached) return block.cached;
  const added = block.beside && blockValues(block.beside);
  // The next parse writes over the last.
  const kept = added && { ...added, values: added.values.slice() };
  const own = parseBlock(blockBytes(block), block.format).matrix;
  return kept ? sideBySide(own, kept) : own;
}

export function sideBySide(left: Matrix, right: Matrix): Matrix {
  const both = zeros(left.rows, left.columns + right.columns);
  for (let row = 0; row < both.rows; row++) {
    both.values.set(rowOf(left, row), row * both.columns);
    both.values.set(rowOf(right, row), row * both.columns + left.columns);
  }
  return both;
}

export function blockTexts(
  block: BlockRef,
  columns: readonly number[],
  filter: TextFilter = {},
): (string | undefined)[][] {
  const { beside, format } = block;
  if (columns.length === 0) return [];
  if (!beside) return parseTexts(blockBytes(block), format, columns, filter);
  const isOwn = (column: number) => column < format.columns;
  const own = blockTexts({ ...block, beside: undefined }, columns.filter(isOwn), filter);
  const others = columns.filter((column) => !isOwn(column)).map((at) => at - format.columns);
  const added = blockTexts(beside, others, filter);
  let [nextOwn, nextAdded] = [0, 0];
  return columns.map((column) => (isOwn(column) ? own[nextOwn++] : added[nextAdded++]));
}
