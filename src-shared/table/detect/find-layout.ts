import { ProblemError } from '#shared/messages/problem';
import { columnNames } from '#shared/table/column-names';
import { LIMITS } from '#shared/table/limits';
import { infoNote, noteOn } from '#shared/table/note';
import type { RecordSyntax } from '#shared/table/parse/records';
import { utf8Decoder } from '#shared/table/parse/utf8';
import type { ReadingOptions } from '#shared/table/settings';
import { ABOVE_TABLE, HEADER, ROW_NAMES, UNDER_HEADER } from './detectors';
import { firstFinding } from './evidence/detector';
import type { Layout } from './evidence/layout';
import {
  describeRow,
  numericColumns,
  rowExcerpt,
  sampleOf,
  takeSample,
  type Sample,
  type SampleRow,
} from './evidence/sample';
import { tableStart } from './evidence/table-start';
import { shapeOf } from './header/header-detector';
import { rowFormatOf } from './row-format';

const MOST_ROWS_UNDER_HEADER = 4;

/** The text from the chosen first row on, and where that starts in the file. */
interface ChosenRows {
  bytes: Uint8Array;
  start: number;
}

/** Finds the table in the head of a file: its header, its columns and its first row. */
export function findLayout(
  head: Uint8Array,
  syntax: RecordSyntax,
  options: ReadingOptions,
  chosen = chosenIn(head, syntax, options),
): Layout {
  const unit = syntax.countsRows ? 'row' : 'line';
  const { firstRow = 0, lastRow = Infinity } = options;
  const checkBelow = (header = 0) => {
    const line = Math.min(firstRow || Infinity, lastRow);
    if (line <= header) throw new ProblemError('notBelowHeader', { unit, line, header });
  };
  checkBelow(options.headerRow);
  const sample = sampleFor(head, syntax, options, chosen);
  if (options.headerRow && sample.rows.at(0)?.line !== options.headerRow) {
    throw new ProblemError('emptyHeaderRow', { line: options.headerRow });
  }
  if (sample.rows.length === 0) throw new ProblemError('emptyFile');

  const found = firstFinding(HEADER, shapeOf(sample), options);
  const header = options.headerRow ? sample.rows[0] : (found?.header ?? null);
  checkBelow(header?.line);
  const above = firstFinding(ABOVE_TABLE, { ...sample, header }, options);
  const [top, ...below] = sample.rows.slice(above?.count);
  const rows = sample.body.filter((row) => row !== header && row.line >= (firstRow || top.line));
  const isNumeric = numericColumns(rows, sample.width);
  const under = header ? rowsUnder(header, below, isNumeric, options) : [];
  const headerRows = header ? [header, ...below.slice(0, under.length)] : [];
  const firstRows = rows.filter((row) => !headerRows.includes(row));
  const naming = nameColumns(under.at(-1)?.header ?? header, firstRows, options);

  const { names, hasRowNames } = naming;
  const numeric = names.map((_, column) => isNumeric.at(column) ?? false);
  const isInUse = (_: string, column: number) =>
    hasRowNames || [header ?? top, ...firstRows].some(({ kinds }) => kinds[column] !== 'empty');
  const margin = Math.max(0, names.findIndex(isInUse));
  const notes = [found, above, ...under, naming].flatMap((finding) => finding?.notes ?? []);
  const next = header ? below.at(under.length) : top;
  if (next && next.line < firstRow)
    notes.push(
      infoNote('aboveFirstRow', { line: firstRow, from: next.line, text: rowExcerpt(next) }),
    );
  const lastAbove = under.at(-1)?.endsInBlank ? undefined : headerRows.at(-1);
  const guessed = lastAbove
    ? { start: lastAbove.end, line: lastAbove.line + lastAbove.lines }
    : !header && !above && options.keepEmptyRows
      ? tableStart(head)
      : (next ?? top);
  const format = rowFormatOf({ names, hasRowNames, firstRows, numeric }, header, syntax, options);
  if (options.keepRepeatedHeaders) format.headerSigns = undefined;
  format.keepsEmptyRows = options.keepEmptyRows ?? format.keepsEmptyRows;
  return {
    names,
    levels: (under.length > 0 ? headerRows : []).map(
      ({ cells }) => columnNames(hasRowNames ? ['', ...cells] : cells, names.length).names,
    ),
    hasRowNames,
    firstRows,
    numeric,
    format,
    headerRow: header?.line ?? 0,
    headerRecords: headerRows.map(({ start, end }) =>
      utf8Decoder.decode(head.subarray(start, end)).trim(),
    ),
    margin,
    hasEmptyCorner: header?.kinds[margin] === 'empty' && header.kinds[margin + 1] !== 'empty',
    start: chosen?.start ?? guessed.start,
    firstLine: firstRow || guessed.line,
    notes: notes.map((note) => ({ ...note, params: { ...note.params, unit } })),
  };
}

function chosenIn(
  head: Uint8Array,
  syntax: RecordSyntax,
  { firstRow }: ReadingOptions,
): ChosenRows | undefined {
  const { start } = tableStart(head, firstRow, syntax);
  return firstRow ? { start, bytes: head.subarray(start) } : undefined;
}

/** With a chosen first row, the rows from there on decide the table's width. */
function sampleFor(
  head: Uint8Array,
  syntax: RecordSyntax,
  options: ReadingOptions,
  chosen?: ChosenRows,
): Sample {
  const sample = takeSample(head, syntax, tableStart(head, options.headerRow, syntax), options);
  const { firstRow: line } = options;
  if (!chosen || !line) return sample;
  const above = sample.rows.filter((row) => row.line < line);
  const last = above.at(-1);
  if (last && last.line + last.lines > line)
    throw new ProblemError('insideQuotes', { line, from: last.line });
  const { rows, width } = takeSample(chosen.bytes, syntax, { start: 0, line }, options);
  return rows.length > 0 ? sampleOf([...above, ...rows], width) : sampleOf(above);
}

/** Each finding has the header as far as it has been completed. */
function rowsUnder(
  header: SampleRow,
  rows: SampleRow[],
  numeric: boolean[],
  options: ReadingOptions,
) {
  const findings = [];
  for (const [at, row] of rows.slice(0, MOST_ROWS_UNDER_HEADER).entries()) {
    if (row.line >= (options.firstRow ?? Infinity)) break;
    const [between, below] = [rows.slice(0, at), rows.slice(at + 1)];
    const isTransposed = options.transpose ?? false;
    const evidence = { row, header, between, below, numeric, isTransposed };
    // Rows above a chosen first row are no data in any case, and may still complete the names.
    const finding = firstFinding(UNDER_HEADER, evidence, { ...options, firstRow: undefined });
    if (!finding) break;
    if (finding.names) header = describeRow({ ...header, cells: finding.names });
    findings.push({ ...finding, header });
  }
  // If no row would be left, these are the data.
  return findings.length < rows.length ? findings : [];
}

function nameColumns(header: SampleRow | null, rows: SampleRow[], options: ReadingOptions) {
  const used = Math.max(1, ...rows.map((row) => row.used));
  const columns = Math.max(used, header?.used ?? 0);
  if (columns > LIMITS.columns)
    throw new ProblemError('tooManyColumns', { columns, limit: LIMITS.columns });
  const areAllShort = rows.length > 0 && rows.every((row) => row.cells.length < columns);
  if (header && (header.cells.length < used - 1 || areAllShort))
    throw new ProblemError('headerMismatch', {
      line: header.line,
      names: header.used,
      cells: used,
    });

  const found = firstFinding(ROW_NAMES, { header, rows, used }, options);
  const hasRowNames =
    found?.hasRowNames ?? (options.rowNames === true && header?.cells.length === used - 1);
  // NumPy writes its header as a comment.
  const cells =
    header?.cells.map((cell, at) => (at === 0 ? cell.replace(/^# (?!of )/, '') : cell)) ?? [];
  const { names, repeated } = columnNames(hasRowNames ? ['', ...cells] : cells, columns);
  const notes = [...(found?.notes ?? []), ...noteOn('repeatedNames', 'info', repeated)];
  return { names, hasRowNames, notes };
}
