import { blockTexts } from '#engine/runtime/blocks/block';
import type { Projected } from './analysis';

export type Labelled = Pick<Projected, 'table' | 'labels'>;

const ROWS_TRIED = 200;

/** Each label's cells in the first rows. */
export function firstLabels({ table, labels }: Labelled): string[][] {
  const [block] = table.blocks;
  const rows = Array.from({ length: Math.min(block.rows, ROWS_TRIED) }, (_, row) => row);
  return blockTexts(block, labels, { rows: new Set(rows) }).map((texts) =>
    rows.map((row) => texts[row] ?? ''),
  );
}
