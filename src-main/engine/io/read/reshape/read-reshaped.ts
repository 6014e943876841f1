import { reshapedRoles } from '#shared/table/detect/shape/reshaped-roles';
import { warningNote } from '#shared/table/note';
import { describeTable } from '#engine/io/read/describe-table';
import type { Reading } from '#engine/io/source/reading';
import { showNotedLines } from '#engine/io/read/lines';
import { scanTable } from '#engine/io/read/scan-table';
import type { Table } from '#engine/runtime/table';
import { pivot } from './pivot';
import { tableShape } from './shape-of';
import { suggestReshaping } from './suggest';
import { transpose } from './transpose';

/** The window's controls list so many of the file's columns. */
const MOST_OFFERED = 1000;

/** Reads the table of a text. It is pivoted first, and then transposed, as far as that is asked for. */
export async function readReshaped(reading: Reading): Promise<Omit<Table, 'origin'>> {
  const { options, preview, notes } = reading;
  const asked = { ...options };
  // The limits of transposing are for the wide table.
  if (asked.pivot) options.transpose = false;
  let scanned = await scanTable(reading);
  const file = { columns: scanned.layout.names, annotations: asked.annotations ?? [] };
  preview.reshaping = { columns: file.columns.slice(0, MOST_OFFERED) };
  if (!asked.pivot && !asked.transpose) {
    const table = await describeTable(reading, scanned);
    if (asked.annotations) notes.push(warningNote('annotationsWithoutReshaping'));
    suggestReshaping(reading, tableShape(scanned, table.columns));
    await showNotedLines(reading, table);
    return table;
  }

  let identifiers = 0;
  if (asked.pivot) {
    const wide = await pivot(reading, scanned, asked.pivot, asked.annotations);
    [scanned, identifiers, file.annotations] = [wide, wide.identifiers, wide.annotations];
  }
  if (asked.transpose) {
    const turned = await transpose(reading, scanned, asked.pivot ? undefined : asked.annotations);
    [scanned, identifiers] = [turned, 0];
    if (!asked.pivot)
      [file.annotations, preview.reshaping.namer] = [turned.annotations, turned.namer];
  }
  preview.reshaping.annotations = file.annotations;
  // What the user can change is where the table lies in the file, and these rows were made from it.
  const table = await describeTable(reading, {
    ...scanned,
    scan: { ...scanned.scan, footer: null },
  });
  const roles = reshapedRoles(table.columns, identifiers, table.profile);
  notes.push(...roles.notes);
  return { ...table, columns: roles.columns, file };
}
