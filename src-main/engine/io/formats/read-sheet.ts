import { ProblemError } from '#shared/messages/problem';
import { infoNote, warningNote } from '#shared/table/note';
import type { Reading } from '#engine/io/source/reading';
import { SheetGrid, type SheetOutline } from './sheet-grid';

/** Reads the named sheet, or else the first visible one that holds a table. */
export async function readSheet(reading: Reading, outlines: SheetOutline[]): Promise<void> {
  const { options, preview, notes, contents } = reading;
  preview.form = 'workbook';
  const chosen = contents.offer(outlines.map(({ name }) => name));
  let found: SheetGrid | undefined;
  for (const outline of outlines) {
    if (chosen === undefined ? outline.isHidden : outline.name !== chosen) continue;
    const grid = new SheetGrid(outline.name, options);
    await outline.fill(grid);
    grid.checkReach();
    const isTable = grid.rowsWithNumbers > 1;
    if (isTable || !found || found.isEmpty) found = grid;
    if (isTable) break;
  }
  if (!found) throw new ProblemError('emptyFile');
  const sheet = contents.enter(found.name);
  if (chosen === undefined && outlines.length > 1)
    notes.push(infoNote('sheetChosen', { sheet, count: outlines.length }));

  const count = found.hiddenRows;
  if (count > 0) {
    preview.hiddenRows = count;
    const remedy = { label: 'skipHiddenRows', reading: { skipHiddenRows: true } } as const;
    notes.push(
      options.skipHiddenRows
        ? infoNote('hiddenRowsSkipped', { count })
        : warningNote('hiddenRows', { count }, remedy),
    );
  }
  await reading.convert(found.lines());
}
