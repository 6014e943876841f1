import { withExtras } from '#shared/diagnose/output/reduced-rows';
import { zeros } from '#shared/numeric/matrix';
import { encodeRows } from '#shared/table/write/encode-rows';
import { blockTexts } from '#engine/runtime/blocks/block';
import { allRows, usesIn, type Written } from './fed';
import type { Sheet } from './write-workbook';

export const tablesTasks = {
  writeDiagnostics(input: Written) {
    const rows = allRows(input);
    const numbers = withExtras(zeros(rows.rows, 0), rows, usesIn(input), input.extras);
    return encodeRows(blockTexts(input.block, input.labels), numbers, input.csv);
  },

  /** The library never pauses, so only ending its thread can cancel it. */
  async packWorkbook({ sheets }: { sheets: Sheet[] }) {
    const { workbookBytes } = await import('#engine/io/formats/converters');
    return workbookBytes(sheets);
  },
};
