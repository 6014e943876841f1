import { ProblemError } from '#shared/messages/problem';
import type { Numbering } from '#shared/table/columns/cell-notes';
import { valueLabelsOf } from '#shared/table/declared';
import { ask } from '#shared/table/detect/evidence/detector';
import { findLayout } from '#shared/table/detect/find-layout';
import { seriesMatrix } from '#shared/table/detect/header/series-matrix';
import type { ReadingOptions } from '#shared/table/settings';
import { GRID_SYNTAX } from '#engine/io/formats/grid-text';
import type { Reading } from '#engine/io/source/reading';
import { readRange, withoutFirstBytes } from '#engine/runtime/blocks/byte-source';
import { chooseSyntax } from './choose-syntax';
import { openingText, readHead } from './head';
import { chosenRange, showLines } from './lines';
import { rowNotes } from './row-notes';
import { scanWithoutRepeats, type Scanned } from './scan-rows';
import { scanWithRightMarks } from './scan-with-marks';

/** A file with a schema has no prose, so there is nothing to guess. */
const EVERY_ROW: ReadingOptions = {
  headerRow: 1,
  firstRow: 2,
  footerRows: 0,
  keepRepeatedHeaders: true,
  keepEmptyRows: true,
  decimal: '.',
};

/** Finds the table in the file, as it stands there, and goes through its rows. */
export async function scanTable(reading: Reading): Promise<Scanned> {
  const { options, preview, notes } = reading;
  const { hasSchema } = preview;
  if (hasSchema) options.firstRow = options.lastRow = undefined;
  else followDeclaredHeader(reading);
  const opening = openingText(reading);
  const head = readHead(opening, options.headerRow);
  const showsEnd = await showLines(reading);
  const syntax = preview.form === 'text' ? await chooseSyntax(reading, head) : GRID_SYNTAX;
  const { start, end } = await chosenRange(reading);
  if (hasSchema) Object.assign(options, EVERY_ROW);

  // Choosing the syntax may have rewritten the text.
  const source = reading.typed ? opening : reading.source;
  const rows =
    start === undefined ? undefined : { start, bytes: readHead(withoutFirstBytes(source, start)) };
  const layout = findLayout(readHead(source, options.headerRow), syntax, options, rows);
  Object.assign(layout, { end, declared: reading.declared });
  if (!options.transpose) layout.format.valueLabels = valueLabelsOf(reading.declared);
  if (!hasSchema)
    Object.assign(preview, { headerRow: layout.headerRow, firstRow: layout.firstLine });
  preview.keepsEmptyRows = layout.format.keepsEmptyRows;
  const numbering: Numbering = {
    unit: preview.form === 'text' ? 'line' : 'row',
    offset: hasSchema ? -1 : 0,
  };
  const scan = await (options.transpose
    ? scanWithoutRepeats(reading, layout)
    : scanWithRightMarks(reading, layout));
  const lastLine = layout.firstLine + scan.profile.lines - 1;
  if (!hasSchema) Object.assign(preview, { footerRows: scan.footer?.rows ?? 0, lastRow: lastLine });
  notes.push(...layout.notes, ...rowNotes(reading, { layout, scan, numbering }, lastLine));
  const last = scan.blocks.at(-1);
  if (!last) throw new ProblemError('noRows');
  if (!showsEnd) await showLines(reading, { start: last.start, line: last.firstLine });

  return { layout, scan, numbering };
}

/** The descriptions of samples above a series matrix may be longer than any head. */
function followDeclaredHeader({ source, options, notes }: Reading): void {
  const read = (size: number) => readRange(source, 0, size).toString('latin1');
  const found = ask(seriesMatrix, read, options);
  if (!found) return;
  options.headerRow = found.headerRow;
  notes.push(...(found.notes ?? []));
}
