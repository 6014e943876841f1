import { ProblemError } from '#shared/messages/problem';
import { oddityNotes, type Numbering } from '#shared/table/columns/cell-notes';
import { valueLabelsOf } from '#shared/table/declared';
import type { Layout } from '#shared/table/detect/evidence/layout';
import { findLayout } from '#shared/table/detect/find-layout';
import { isAlignment } from '#shared/table/detect/text/aligned-columns';
import { warningNote } from '#shared/table/note';
import { GRID_SYNTAX } from '#engine/io/formats/grid-text';
import { chooseSyntax } from './choose-syntax';
import { firstLines, readHead } from './head';
import type { Reading } from './reading';
import { scanWithoutRepeats, type Scan } from './scan-rows';
import { scanWithRightMarks } from './scan-with-marks';

/** Where a table lies in the text, and what its rows hold. */
export interface Scanned {
  layout: Layout;
  scan: Scan;
  numbering: Numbering;
}

/** Finds the table in the file, as it stands there, and goes through its rows. */
export async function scanTable(reading: Reading): Promise<Scanned> {
  const { options, preview, notes } = reading;
  const head = readHead(reading.source, options.headerRow);
  preview.rawLines = firstLines(head);
  const syntax = preview.form === 'text' ? await chooseSyntax(reading, head) : GRID_SYNTAX;
  // A file with a schema has no prose, so there is nothing to guess.
  const isTyped = preview.hasSchema;
  if (isTyped) Object.assign(options, { headerRow: 1, footerRows: 0, decimal: '.' });

  const layout = findLayout(readHead(reading.source, options.headerRow), syntax, options);
  if (isTyped) Object.assign(layout.format, { keepsEmptyRows: true, headerSigns: undefined });
  else preview.headerRow = layout.headerRow;
  layout.indexColumns = reading.indexColumns;
  layout.declared = reading.declared;
  if (!options.transpose) layout.format.valueLabels = valueLabelsOf(reading.declared);
  const numbering: Numbering = {
    unit: preview.form === 'text' ? 'line' : 'row',
    offset: isTyped ? -1 : 0,
  };
  const scan = await (options.transpose
    ? scanWithoutRepeats(reading, layout)
    : scanWithRightMarks(reading, layout));
  if (!isTyped) preview.footerRows = scan.footer?.rows ?? 0;
  notes.push(
    ...layout.notes,
    ...(scan.footer?.notes ?? []),
    ...oddityNotes(scan.profile, numbering),
  );
  if (preview.delimiter && isAlignment(preview.delimiter) && scan.profile.oddities.ragged.count > 0)
    notes.push(warningNote('unevenAlignment'));
  if (scan.profile.rows === 0) throw new ProblemError('noRows');

  return { layout, scan, numbering };
}
