import { LIMITS } from '../../limits';
import type { Note } from '../../note';
import { ProblemError } from '../../problem';
import { isIdentifierName } from '../column-hints';
import { castVote, commonMark, likelyMark, noVotes } from '../decimal-votes';
import { readingsOf } from '../read-number';
import { afterLineEnd, findRecordEnd, isLineEnd, type RecordSyntax } from '../records';
import type { DecimalMark, ReadingOptions } from '../settings';
import { excerpt } from '../sightings';
import type { RowFormat } from '../walk-rows';
import { columnNames } from './column-names';
import { findHeader } from './find-header';
import { declaredDelimiter } from './guess-delimiter';
import { isComment, numericColumns, takeSample, type Sample, type SampleRow } from './sample';

export interface Layout {
  format: RowFormat;
  names: string[];
  /** From 1; 0 means that there is no header. */
  headerRow: number;
  /** The first column holds the names of the rows, whatever they look like. */
  hasRowNames: boolean;
  /** Where the data rows begin. */
  start: number;
  firstLine: number;
  /** The first data rows, and the columns that are numeric in them. */
  firstRows: SampleRow[];
  numeric: boolean[];
  notes: Note[];
}

/** Where to look for the table: at the chosen header row, or else after Excel's `sep=` line. */
export function tableStart(
  head: Uint8Array,
  headerRow = 0,
  rowSyntax?: RecordSyntax,
): { start: number; line: number } {
  const line = headerRow || (declaredDelimiter(head) ? 2 : 1);
  let start = 0;
  for (let passed = 1; passed < line && start < head.length; passed++) {
    if (rowSyntax?.countsRows)
      start = findRecordEnd(head, start, rowSyntax.delimiter.charCodeAt(0));
    else {
      while (start < head.length && !isLineEnd(head[start])) start++;
      start = afterLineEnd(head, start);
    }
    if (start < 0) start = head.length;
  }
  return { start, line };
}

export function findLayout(
  head: Uint8Array,
  syntax: RecordSyntax,
  options: ReadingOptions,
): Layout {
  const from = tableStart(head, options.headerRow, syntax);
  const sample = takeSample(head, syntax, from);
  if (options.headerRow && sample.rows.at(0)?.line !== options.headerRow) {
    throw new ProblemError('emptyHeaderRow', { line: options.headerRow });
  }
  if (sample.rows.length === 0) throw new ProblemError('emptyFile');
  const { header, notes } = chooseHeader(sample, options.headerRow);
  const firstRow = header ?? firstRowWithoutHeader(sample);
  const firstRows = sample.body.filter((row) => row !== header && row.line >= firstRow.line);

  const used = Math.max(1, ...firstRows.map((row) => row.used));
  const hasRowNames =
    header?.cells.length === used - 1 && areDistinct(firstRows.map((row) => row.cells[0]));
  const headerCells = header ? [...(hasRowNames ? [''] : []), ...header.cells] : [];
  if (header && isComment(header)) headerCells[0] = headerCells[0].replace(/^\s*# /, '');
  const columns = Math.max(used, header ? header.used + Number(hasRowNames) : 0);
  if (columns > LIMITS.columns)
    throw new ProblemError('tooManyColumns', { columns, limit: LIMITS.columns });
  if (
    header &&
    firstRows.length > 0 &&
    (columns > sample.width || header.cells.length < used - 1)
  ) {
    throw new ProblemError('headerMismatch', {
      line: header.line,
      names: header.used,
      cells: used,
    });
  }
  const { names, repeated } = columnNames(headerCells, columns);

  const above = sample.rows.filter((row) => row.line < firstRow.line);
  if (above.length > 0) {
    const params = { count: above.length, text: rowExcerpt(above[0]), line: firstRow.line };
    notes.push({ code: 'rowsAbove', level: 'info', params });
  }
  if (header?.cells.length === used - 1) {
    notes.push({
      code: hasRowNames ? 'rowNames' : 'unnamedLastColumn',
      level: hasRowNames ? 'info' : 'warning',
      params: {},
    });
  }
  if (repeated.length > 0)
    notes.push({ code: 'repeatedNames', level: 'info', params: { columns: repeated } });

  const numeric = numericColumns(firstRows, columns);
  const hasLabel = (name: string, column: number) =>
    isIdentifierName(name) ||
    (!numeric[column] && firstRows.some((row) => row.kinds[column] === 'word'));
  const format: RowFormat = {
    ...syntax,
    columns,
    decimalMarks: (options.decimal ?? firstDecimalGuess(firstRows, numeric, syntax)).repeat(
      columns,
    ),
    missingMarkers: options.missingMarkers ?? [],
    // Without a label, its position is all that ties a score to its row.
    keepsEmptyRows: !hasRowNames && !names.some(hasLabel),
    padsCells: firstRows.every(isPadded),
  };
  const start = header ? header.end : firstRow.start;
  const firstLine = firstRow.line + (header?.lines ?? 0);
  return {
    format,
    names,
    headerRow: header?.line ?? 0,
    hasRowNames,
    start,
    firstLine,
    firstRows,
    numeric,
    notes,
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

/** Only a start: the whole file decides. A right first guess saves reading it twice. */
function firstDecimalGuess(
  rows: SampleRow[],
  numeric: boolean[],
  { delimiter }: RecordSyntax,
): DecimalMark {
  const columns = [...numeric.keys()].filter((column) => numeric[column]).slice(0, 20);
  const votes = noVotes(columns.length);
  for (const { cells } of rows.slice(0, 10)) {
    columns.forEach((column, index) => {
      const readings = readingsOf(cells[column].trim());
      if (readings) castVote(votes, index, readings);
    });
  }
  return commonMark(votes, [...columns.keys()]) ?? likelyMark(votes, delimiter);
}

function isPadded({ cells, kinds }: SampleRow): boolean {
  const numbers = cells.filter((_, column) => column > 0 && kinds[column] === 'number');
  return numbers.length > 0 && numbers.every((cell) => cell.startsWith(' '));
}

const areDistinct = (cells: string[]) => new Set(cells).size === cells.length;

export function rowExcerpt({ cells, used }: SampleRow): string {
  return excerpt(cells.slice(0, used).join(' ').trim());
}
