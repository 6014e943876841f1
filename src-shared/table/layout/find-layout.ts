import { LIMITS } from '../../limits';
import type { Note } from '../../note';
import { ProblemError } from '../../problem';
import type { RecordSyntax } from '../records';
import type { ReadingOptions } from '../settings';
import type { RowFormat } from '../walk-rows';
import { utf8Decoder } from '../utf8';
import { columnNames } from './column-names';
import { findHeader } from './find-header';
import { rowFormatOf } from './row-format';
import {
  isComment,
  numericColumns,
  rowExcerpt,
  takeSample,
  type Sample,
  type SampleRow,
} from './sample';
import { tableStart } from './table-start';
import { rowsUnderHeader, withSubnames } from './under-header';
import { isUnitsRow } from './units-row';

export interface Layout {
  format: RowFormat;
  names: string[];
  /** From 1; 0 means that there is no header. */
  headerRow: number;
  /** The header and the rows that belong to it, as written. */
  headerRecords: string[];
  /** The first column holds the names of the rows, whatever they look like. */
  hasRowNames: boolean;
  /** The count of empty columns to the left of the table. */
  margin: number;
  /** The header names the table's second column, but not its first. */
  hasEmptyCorner: boolean;
  /** Where the data rows begin. */
  start: number;
  firstLine: number;
  /** The first data rows, and the columns that are numeric in them. */
  firstRows: SampleRow[];
  numeric: boolean[];
  notes: Note[];
}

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
  const { header, notes } = chooseHeader(sample, options.headerRow);
  const top = header ?? firstRowWithoutHeader(sample);
  const above = sample.rows.filter((row) => row.line < top.line);
  if (above.length > 0) {
    notes.push({
      code: 'rowsAbove',
      level: 'info',
      params: { count: above.length, text: rowExcerpt(above[0]), line: top.line },
    });
  }

  const rows = sample.body.filter((row) => row !== header && row.line >= top.line);
  const isNumeric = numericColumns(rows, sample.width);
  const under = header
    ? rowsUnderHeader(header, sample.rows.slice(above.length + 1), isNumeric)
    : [];
  for (const row of under) {
    notes.push({
      code: isUnitsRow(row, isNumeric) ? 'unitsRow' : 'underHeader',
      level: row.numbers > 0 ? 'warning' : 'info',
      params: { line: row.line, text: rowExcerpt(row) },
    });
  }
  const firstRows = rows.filter((row) => !under.includes(row));
  const subnames = under.find((row) => row.numbers > 0);
  const named = header && subnames ? withSubnames(header, subnames) : header;
  const { names, hasRowNames } = nameColumns(named, firstRows, notes);
  const numeric = names.map((_, column) => isNumeric.at(column) ?? false);

  const isInUse = (_: string, column: number) =>
    hasRowNames || [top, ...firstRows].some(({ kinds }) => kinds[column] !== 'empty');
  const margin = Math.max(0, names.findIndex(isInUse));
  const unit = syntax.countsRows ? 'row' : 'line';
  const headerRows = header ? [header, ...under] : [];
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

function chooseHeader(
  sample: Sample,
  headerRow?: number,
): { header: SampleRow | null; notes: Note[] } {
  if (headerRow !== undefined) return { header: headerRow > 0 ? sample.rows[0] : null, notes: [] };
  const { header, isNumeric } = findHeader(sample);
  if (header && !isNumeric) return { header, notes: [] };
  const line = (header ?? firstRowWithoutHeader(sample)).line;
  const note: Note = header
    ? {
        code: 'numericHeader',
        level: 'info',
        params: { line },
        remedy: { label: 'readAsData', reading: { headerRow: 0 } },
      }
    : {
        code: 'noHeader',
        level: 'info',
        params: { line },
        remedy: { label: 'readAsHeader', reading: { headerRow: line } },
      };
  return { header, notes: [note] };
}

/** Titles and comments are passed over, but not a first row that is ragged or has only gaps. */
function firstRowWithoutHeader({ rows, body }: Sample): SampleRow {
  const isData = (row: SampleRow) =>
    !isComment(row) &&
    (body.includes(row) ? row.used > 1 || row.kinds[0] !== 'word' : row.numbers > row.used / 2);
  return rows.find(isData) ?? rows[0];
}

function nameColumns(
  header: SampleRow | null,
  rows: SampleRow[],
  notes: Note[],
): { names: string[]; hasRowNames: boolean } {
  const used = Math.max(1, ...rows.map((row) => row.used));
  const isOneShort = header?.cells.length === used - 1;
  const hasRowNames = isOneShort && new Set(rows.map((row) => row.cells[0])).size === rows.length;
  const columns = Math.max(used, header?.used ?? 0);
  if (columns > LIMITS.columns)
    throw new ProblemError('tooManyColumns', { columns, limit: LIMITS.columns });
  if (
    header &&
    (header.cells.length < used - 1 ||
      (rows.length > 0 && rows.every((row) => row.cells.length < columns)))
  ) {
    throw new ProblemError('headerMismatch', {
      line: header.line,
      names: header.used,
      cells: used,
    });
  }

  // NumPy writes its header as a comment.
  const cells =
    header?.cells.map((cell, column) => (column === 0 ? cell.replace(/^# (?!of )/, '') : cell)) ??
    [];
  const { names, repeated } = columnNames(hasRowNames ? ['', ...cells] : cells, columns);
  if (hasRowNames) notes.push({ code: 'rowNames', level: 'info', params: {} });
  else if (isOneShort) notes.push({ code: 'unnamedLastColumn', level: 'warning', params: {} });
  if (repeated.length > 0)
    notes.push({ code: 'repeatedNames', level: 'info', params: { columns: repeated } });
  return { names, hasRowNames };
}
