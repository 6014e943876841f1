import { zeros } from '../../../src-shared/linalg/matrix';
import { withExtras } from '../../../src-shared/pca/reduced-rows';
import { encodeRows } from '../../../src-shared/table/encode-rows';
import { blockTexts } from '../block';
import type { Sheet } from '../files/write-workbook';
import { allRows, usesIn, type Written } from './selected';

export const tablesTasks = {
  writeDiagnostics(input: Written) {
    const rows = allRows(input);
    const numbers = withExtras(zeros(rows.rows, 0), rows, usesIn(input), input.extras);
    return encodeRows(blockTexts(input.block, input.labels), numbers, input.csv);
  },

  /** The library never pauses, so only ending its thread can cancel it. */
  async packWorkbook({ sheets }: { sheets: Sheet[] }) {
    const { workbookBytes } = await import('../files/converters');
    return workbookBytes(sheets);
  },
};
