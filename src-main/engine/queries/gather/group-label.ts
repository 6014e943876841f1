import { sampleRows } from '#shared/diagnose/scores/pick-points';
import { formsGroups } from '#shared/table/columns/groups';
import type { Projected } from '#engine/fit/analysis';
import { blockTexts } from '#engine/runtime/blocks/block';
import type { Table } from '#engine/runtime/table';

export const LABELS_TRIED = 20;
const ROWS_TRIED = 1000;

/** Some cells of each column. They come from both ends, since tables come sorted. */
export function sampledTexts({ blocks }: Table, columns: number[]): string[][] {
  const ends = [...new Set([blocks[0], blocks[blocks.length - 1]])].map((block) => {
    const rows = sampleRows(block.rows, ROWS_TRIED);
    return blockTexts(block, columns, { rows: new Set(rows) }).map((texts) =>
      rows.map((row) => texts[row] ?? ''),
    );
  });
  return columns.map((_, at) => ends.flatMap((texts) => texts[at]));
}

/** The first label with a few repeated values. */
export function groupLabelOf({ table, labels }: Projected): number | null {
  const samples = sampledTexts(table, labels.slice(0, LABELS_TRIED));
  return labels.find((_, at) => at < samples.length && formsGroups(samples[at])) ?? null;
}
