import { ProblemError } from '#shared/messages/problem';
import { columnNames } from '#shared/table/column-names';
import { LIMITS } from '#shared/table/limits';
import { noteOn } from '#shared/table/note';
import type { RecordSyntax } from '#shared/table/parse/records';
import { utf8Decoder } from '#shared/table/parse/utf8';
import type { ReadingOptions } from '#shared/table/settings';
import { ABOVE_TABLE, HEADER, ROW_NAMES, UNDER_HEADER } from './detectors';
import { firstFinding } from './evidence/detector';
import type { Layout } from './evidence/layout';
import { numericColumns, takeSample, type SampleRow } from './evidence/sample';
import { tableStart } from './evidence/table-start';
import { shapeOf } from './header/header-detector';
import { rowFormatOf } from './row-format';

const MOST_ROWS_UNDER_HEADER = 3;

/** Finds the table in the head of a file: its header, its columns and its first row. */
export function findLayout(
  head: Uint8Array,
  syntax: RecordSyntax,
  options: ReadingOptions,
): Layout {
  const sample = takeSample(head, syntax, tableStart(head, options.headerRow, syntax));
  if (options.headerRow && sample.rows.at(0)?.line !== options.headerRow) {
    throw new ProblemError('emptyHeaderRow', { line: options.headerRow });
  }
  if (sample.rows.length === 0) throw new ProblemError('emptyFile');

  const found = firstFinding(HEADER, shapeOf(sample), options);
  const header = options.headerRow ? sample.rows[0] : (found?.header ?? null);
  const above = firstFinding(ABOVE_TABLE, { ...sample, header }, options);
  const [top, ...below] = sample.rows.slice(above?.count);
  const rows = sample.body.filter((row) => row !== header && row.line >= top.line);
  const isNumeric = numericColumns(rows, sample.width);
  const under = header ? rowsUnder(header, below, isNumeric, options) : [];
  const headerRows = header ? [header, ...below.slice(0, under.length)] : [];
  const firstRows = rows.filter((row) => !headerRows.includes(row));
  const cells = under.find(({ names }) => names)?.names;
  const naming = nameColumns(header && cells ? { ...header, cells } : header, firstRows, options);

  const { names, hasRowNames } = naming;
  const numeric = names.map((_, column) => isNumeric.at(column) ?? false);
  const isInUse = (_: string, column: number) =>
    hasRowNames || [header ?? top, ...firstRows].some(({ kinds }) => kinds[column] !== 'empty');
  const margin = Math.max(0, names.findIndex(isInUse));
  const unit = syntax.countsRows ? 'row' : 'line';
  const notes = [found, above, ...under, naming].flatMap((finding) => finding?.notes ?? []);
  const lastAboveData = headerRows.at(-1);
  const look = { names, hasRowNames, firstRows, numeric };
  return {
    ...look,
    format: rowFormatOf(look, header, syntax, options),
    headerRow: header?.line ?? 0,
    headerRecords: headerRows.map(({ start, end }) =>
      utf8Decoder.decode(head.subarray(start, end)).trim(),
    ),
    margin,
    hasEmptyCorner: header?.kinds[margin] === 'empty' && header.kinds[margin + 1] !== 'empty',
    start: lastAboveData ? lastAboveData.end : top.start,
    firstLine: lastAboveData ? lastAboveData.line + lastAboveData.lines : top.line,
    notes: notes.map((note) => ({ ...note, params: { ...note.params, unit } })),
  };
}

function rowsUnder(
  header: SampleRow,
  rows: SampleRow[],
  numeric: boolean[],
  options: ReadingOptions,
) {
  const findings = [];
  for (const [at, row] of rows.slice(0, MOST_ROWS_UNDER_HEADER).entries()) {
    const [between, below] = [rows.slice(0, at), rows.slice(at + 1)];
    const finding = firstFinding(UNDER_HEADER, { row, header, between, below, numeric }, options);
    if (!finding) break;
    findings.push(finding);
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
  const hasRowNames = found?.hasRowNames ?? false;
  // NumPy writes its header as a comment.
  const cells =
    header?.cells.map((cell, at) => (at === 0 ? cell.replace(/^# (?!of )/, '') : cell)) ?? [];
  const { names, repeated } = columnNames(hasRowNames ? ['', ...cells] : cells, columns);
  const notes = [...(found?.notes ?? []), ...noteOn('repeatedNames', 'info', repeated)];
  return { names, hasRowNames, notes };
}
