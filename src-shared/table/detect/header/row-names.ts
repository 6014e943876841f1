import type { Detector } from '#shared/table/detect/evidence/detector';
import type { SampleRow } from '#shared/table/detect/evidence/sample';
import { infoNote, warningNote } from '#shared/table/note';

type Evidence = { header: SampleRow | null; rows: SampleRow[]; used: number };

/** R leaves the column of row names without a name. Names of rows never repeat. */
export const rowNames: Detector<Evidence, { hasRowNames: boolean }> = {
  overruledBy: 'rowNames',
  detect({ header, rows, used }) {
    if (header?.cells.length !== used - 1) return;
    const hasRowNames = new Set(rows.map((row) => row.cells[0])).size === rows.length;
    const reading = { rowNames: !hasRowNames };
    const note = hasRowNames
      ? infoNote('rowNames', {}, { label: 'nameFirstColumn', reading })
      : warningNote('unnamedLastColumn', {}, { label: 'readRowNames', reading });
    return { hasRowNames, notes: [note] };
  },
};
