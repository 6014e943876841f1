import { sampleRows } from '#shared/diagnose/scores/pick-points';
import { formsGroups } from '#shared/table/columns/groups';
import type { Projected } from '#engine/fit/analysis';
import { blockTexts } from '#engine/runtime/blocks/block';

const LABELS_TRIED = 20;
const ROWS_TRIED = 1000;

/** The first label with a few repeated values. Both ends are tried, since tables come sorted. */
export function groupLabelOf({ table, labels }: Projected): number | null {
  const tried = labels.slice(0, LABELS_TRIED);
  const ends = [...new Set([table.blocks[0], table.blocks[table.blocks.length - 1]])].map(
    (block) => {
      const rows = sampleRows(block.rows, ROWS_TRIED);
      return blockTexts(block, tried, { rows: new Set(rows) }).map((texts) =>
        rows.map((row) => texts[row]),
      );
    },
  );
  return tried.find((_, index) => formsGroups(ends.flatMap((texts) => texts[index]))) ?? null;
}
