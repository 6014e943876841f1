import type { Detector } from '#shared/table/detect/evidence/detector';
import type { SampleRow } from '#shared/table/detect/evidence/sample';

/** R leaves the column of row names without a name. Names of rows never repeat. */
export const rowNames: Detector<
  { header: SampleRow | null; rows: SampleRow[]; used: number },
  { hasRowNames: boolean }
> = {
  overruledBy: null,
  detect({ header, rows, used }) {
    if (header?.cells.length !== used - 1) return;
    return new Set(rows.map((row) => row.cells[0])).size === rows.length
      ? { hasRowNames: true, notes: [{ code: 'rowNames', level: 'info', params: {} }] }
      : {
          hasRowNames: false,
          notes: [{ code: 'unnamedLastColumn', level: 'warning', params: {} }],
        };
  },
};
