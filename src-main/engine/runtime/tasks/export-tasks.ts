import { outputRows, type RowRecipe } from '#shared/output/output-rows';
import { encodeRows } from '#shared/table/write/encode-rows';
import type { CsvFormat } from '#shared/table/write/write-csv';
import { blockTexts } from '#engine/runtime/blocks/block';
import { allRows, usesIn, type Fed } from './fed';
import type { Sheet } from './write-workbook';

export const exportTasks = {
  writeRows(input: Fed & { labels: number[]; recipe: RowRecipe; csv: CsvFormat | null }) {
    const numbers = outputRows(allRows(input), usesIn(input), input.recipe);
    return encodeRows(blockTexts(input.block, input.labels), numbers, input.csv);
  },

  /** The library never pauses, so only ending its thread can cancel it. */
  async packWorkbook({ sheets }: { sheets: Sheet[] }) {
    const { workbookBytes } = await import('./write-workbook');
    return workbookBytes(sheets);
  },
};
