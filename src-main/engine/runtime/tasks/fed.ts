// A block's rows as they enter the PCA. Each result is a view that is valid until the next.
import type { ExtraColumns } from '#shared/diagnose/output/reduced-rows';
import { select, selectUsed, type PreparedRows, type Selection } from '#shared/prepare/feed';
import { ROW_USE, type RowUse } from '#shared/prepare/row-use';
import type { CsvFormat } from '#shared/table/write/write-csv';
import { blockValues, type Block } from '#engine/runtime/blocks/block';

export interface Selected {
  block: Block;
  selection: Selection;
}

export type Written = Selected & { labels: number[]; extras: ExtraColumns; csv: CsvFormat | null };

/** Every row in its place. One with a gap is all NaN. */
export const allRows = ({ block, selection }: Selected): PreparedRows =>
  select(blockValues(block), selection);

/** The complete rows that have this use. */
export const usedRows = (
  { block, selection }: Selected,
  use: RowUse = ROW_USE.fitted,
): PreparedRows => selectUsed(blockValues(block), selection, block.firstRow, use);

export const usesIn = ({ block, selection }: Selected): Uint8Array | null =>
  selection.uses?.subarray(block.firstRow, block.firstRow + block.rows) ?? null;
