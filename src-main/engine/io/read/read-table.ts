import { ProblemError, toProblem, type Problem } from '#shared/messages/problem';
import type { Column } from '#shared/table/column';
import { oddityNotes, type Numbering } from '#shared/table/columns/cell-notes';
import { DECIMAL_MARK, SUGGESTIONS } from '#shared/table/detect/detectors';
import { allFindings, firstFinding } from '#shared/table/detect/evidence/detector';
import type { Layout } from '#shared/table/detect/evidence/layout';
import { findLayout } from '#shared/table/detect/find-layout';
import { guessRoles } from '#shared/table/detect/guess-roles';
import { isAlignment } from '#shared/table/detect/text/aligned-columns';
import { marksMatter } from '#shared/table/detect/values/voted-marks';
import { warningNote } from '#shared/table/note';
import type { SourcePreview } from '#shared/table/preview';
import type { ReadingOptions } from '#shared/table/settings';
import { GRID_SYNTAX } from '#engine/io/formats/grid-text';
import { release } from '#engine/runtime/blocks/byte-source';
import { isWorthThreads, type Origin, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { chooseSyntax } from './choose-syntax';
import { firstLines, readHead } from './head';
import { mixedSignNotes } from './mixed-signs';
import { openOrigin } from './open-origin';
import { Reading } from './reading';
import { scanRows, type Scan } from './scan-rows';
import { NotUtf8, toUtf8 } from './to-utf8';
import { transposedLines } from './transpose';
import { unpack } from './unpack';

export type ReadResult = { preview: SourcePreview } & ({ table: Table } | { problem: Problem });

/** Throws where there is nothing to show. Where another reading might work, it returns the problem. */
export async function readTable(
  origin: Origin,
  options: ReadingOptions,
  work: Work,
  evidence?: Buffer,
): Promise<ReadResult> {
  const reading = new Reading(await openOrigin(origin), { ...options }, work);
  const { preview } = reading;
  if (isWorthThreads(reading.source)) await work.pool.start();
  try {
    await unpack(reading);
    if (preview.form === 'text') await toUtf8(reading, evidence);
    return { preview, table: { origin, ...(await readText(reading)) } };
  } catch (error) {
    release(reading.source);
    if (error instanceof NotUtf8 && !evidence)
      return readTable(origin, options, work, error.sample);
    const problem = toProblem(error);
    const hasChoices =
      preview.rawLines.length > 0 || preview.sheets !== undefined || problem.code === 'binaryFile';
    if (!hasChoices || work.signal.aborted) throw error;
    return { preview, problem };
  }
}

async function readText(reading: Reading): Promise<Omit<Table, 'origin'>> {
  const { options, preview, notes } = reading;
  const head = readHead(reading.source, options.headerRow);
  preview.rawLines = firstLines(head);
  const syntax = preview.form === 'text' ? await chooseSyntax(reading, head) : GRID_SYNTAX;
  // Parquet has a schema and no prose, so there is nothing to guess.
  const isTyped = preview.form === 'parquet';
  if (isTyped) Object.assign(options, { headerRow: 1, footerRows: 0, decimal: '.' });

  let layout = findLayout(readHead(reading.source, options.headerRow), syntax, options);
  if (isTyped) Object.assign(layout.format, { keepsEmptyRows: true, headerSigns: undefined });
  else preview.headerRow = layout.headerRow;
  layout.indexColumns = reading.indexColumns;
  let numbering: Numbering = {
    unit: preview.form === 'text' ? 'line' : 'row',
    offset: isTyped ? -1 : 0,
  };
  let scan = await (options.transpose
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

  if (options.transpose) {
    // A column is margin only if it is empty all the way down.
    const columns = guessRoles(layout, scan.profile, options);
    const margin = columns.findIndex(
      ({ content }, at) => content !== 'empty' || at === layout.margin,
    );
    layout = await transpose(reading, layout, scan, margin, columns[margin]);
    numbering = { unit: 'column', offset: margin };
    scan = await scanWithRightMarks(reading, layout);
  }
  const { blocks, profile } = scan;
  const columns = guessRoles(layout, profile, options);
  const features = [...columns.keys()].filter((column) => columns[column].role === 'feature');
  const footer = isTyped ? null : scan.footer;
  const evidence = { columns, features, profile, footer, numbering, options };
  notes.push(...allFindings(SUGGESTIONS, evidence, options).flatMap((found) => found.notes ?? []));
  const table = {
    source: reading.source,
    rows: profile.rows,
    columns,
    blocks,
    profile,
    numbering,
    notes,
  };
  notes.push(...(await mixedSignNotes(table, reading.work)));
  return table;
}

/** Files that were joined repeat their header. Looking out for it is slower, so it is a second try. */
async function scanWithoutRepeats(reading: Reading, layout: Layout): Promise<Scan> {
  const scan = await scanRows(reading, layout);
  if (scan.profile.oddities.headers.count === 0) return scan;
  scan.blocks.length = 0;
  layout.format = { ...layout.format, repeats: layout.headerRecords };
  return scanRows(reading, layout);
}

/** The whole file decides the decimal marks. If the first rows misled, it is read again. */
async function scanWithRightMarks(reading: Reading, layout: Layout): Promise<Scan> {
  const { options, preview } = reading;
  const scan = await scanWithoutRepeats(reading, layout);
  const { profile } = scan;
  const found = firstFinding(DECIMAL_MARK, { profile, names: layout.names, preview }, options);
  if (preview.form !== 'parquet') preview.decimal = options.decimal ?? found?.mark;
  reading.notes.push(...(found?.notes ?? []));
  if (!found || !marksMatter(profile, layout.format.decimalMarks, found.columnMarks)) return scan;
  scan.blocks.length = 0;
  const format = { ...layout.format, decimalMarks: found.columnMarks };
  return scanRows(reading, { ...layout, format });
}

async function transpose(
  reading: Reading,
  original: Layout,
  scan: Scan,
  margin: number,
  corner: Column,
): Promise<Layout> {
  await reading.convert(transposedLines(reading, original, scan, margin));
  const { decimal, missingMarkers } = reading.options;
  const headerRow = corner.role === 'label' || corner.reason === 'year' ? 1 : 0;
  const layout = findLayout(readHead(reading.source), GRID_SYNTAX, {
    decimal,
    missingMarkers,
    headerRow,
  });
  Object.assign(reading.options, { footerRows: 0, transpose: false });
  reading.notes.push(...layout.notes);
  return {
    ...layout,
    hasRowNames: original.headerRow > 0,
    format: { ...layout.format, keepsEmptyRows: true },
  };
}
