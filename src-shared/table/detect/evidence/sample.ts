import { codeFinder, numberTest } from '#shared/table/parse/cell-rules';
import { markerTest } from '#shared/table/parse/missing-markers';
import { isQuantity } from '#shared/table/parse/quantity';
import { isInfinity, isNumber } from '#shared/table/parse/read-number';
import {
  readRecords,
  usedLength,
  type RecordSyntax,
  type TextRecord,
} from '#shared/table/parse/records';
import { excerpt } from '#shared/table/parse/sightings';
import type { ReadingOptions } from '#shared/table/settings';

export type CellKind = 'empty' | 'marker' | 'number' | 'word';

export interface SampleRow extends TextRecord {
  kinds: CellKind[];
  numbers: number;
  /** The count of cells without the empty ones at the end. */
  used: number;
}

/** The first rows of a file, from which its layout is guessed. */
export interface Sample {
  /** Without empty rows. */
  rows: SampleRow[];
  /** The rows with the commonest count of cells: the table itself. */
  body: SampleRow[];
  width: number;
}

const ENOUGH = { numericRows: 50, cells: 50_000, rows: 2_000 };
const FEWEST_NUMERIC_ROWS = 4;
const PLAIN_NUMBER = /^-?\d+(?:\.\d+)?$/;

/** Tells the kind of a cell, with the user's markers and words for numbers. */
export function kindTest(options: ReadingOptions) {
  const isMarker = markerTest(options.missingMarkers ?? []);
  const codeOf = codeFinder(options.readAs);
  return (cell: string): CellKind => {
    if (PLAIN_NUMBER.test(cell)) return 'number';
    const text = cell.trim();
    if (text === '') return 'empty';
    if (isNumber(text) || codeOf(text) !== undefined) return 'number';
    return isMarker(text) || isInfinity(text) ? 'marker' : 'word';
  };
}

export function describeRow(record: TextRecord, kindOf = kindTest({})): SampleRow {
  return withKinds(record, record.cells.map(kindOf));
}

function withKinds(record: TextRecord, kinds: CellKind[]): SampleRow {
  const numbers = kinds.filter((kind) => kind === 'number').length;
  return { ...record, kinds, numbers, used: usedLength(record.cells) };
}

const isLimit = numberTest({});

/** `<0.5`, `12 cm` or `1.2K`. */
export const isMeasure = (cell: string): boolean => isQuantity(cell.trim()) || isLimit(cell.trim());

/** Such a cell is a number where its column has two, or a number above. Alone it may be a name. */
function withQuantities(rows: SampleRow[]): SampleRow[] {
  const topmost = new Map<number, SampleRow>();
  const repeated = new Set<number>();
  const quantities = rows.map((row) =>
    row.kinds.map((kind, column) => {
      const is = kind === 'word' && isMeasure(row.cells[column]);
      if ((is || kind === 'number') && !topmost.has(column)) topmost.set(column, row);
      else if (is) repeated.add(column);
      return is;
    }),
  );
  if (repeated.size === 0) return rows;
  return rows.map((row, at) =>
    withKinds(
      row,
      row.kinds.map((kind, column) =>
        quantities[at][column] && repeated.has(column) ? 'number' : kind,
      ),
    ),
  );
}

export function rowExcerpt({ cells, used }: SampleRow): string {
  return excerpt(cells.slice(0, used).join(' ').trim());
}

export const filled = ({ kinds }: SampleRow) => kinds.filter((kind) => kind !== 'empty').length;

export const isComment = ({ cells }: TextRecord): boolean => /^\s*(?:#|\/\/|```)/.test(cells[0]);

/** Instruments write many lines such as "Gain,1.5" above a table. */
export const isSetting = ({ kinds, used }: SampleRow): boolean => used === 2 && kinds[0] === 'word';

export function takeSample(
  head: Uint8Array,
  syntax: RecordSyntax,
  from = { start: 0, line: 1 },
  options: ReadingOptions = {},
): Sample {
  const kindOf = kindTest(options);
  const rows: SampleRow[] = [];
  let numericRows = 0;
  let cells = 0;
  try {
    for (const record of readRecords(head, syntax, from)) {
      if (record.line > (options.lastRow ?? Infinity)) break;
      const row = describeRow(record, kindOf);
      if (row.used > 0) rows.push(row);
      if (row.numbers > 0 && !isComment(row) && !isSetting(row)) numericRows++;
      cells += row.cells.length;
      if (numericRows >= ENOUGH.numericRows || rows.length >= ENOUGH.rows) break;
      if (cells >= ENOUGH.cells && Math.max(numericRows, rows.length / 4) >= FEWEST_NUMERIC_ROWS)
        break;
    }
  } catch (error) {
    // The head may end inside a quoted cell. A real fault is met again when the rows are read.
    if (rows.length === 0) throw error;
  }
  return sampleOf(withQuantities(rows));
}

export function sampleOf(rows: SampleRow[], width = commonestWidth(rows)): Sample {
  return { rows, width, body: rows.filter((row) => fitsWidth(row, width)) };
}

function fitsWidth({ cells, used }: SampleRow, width: number): boolean {
  return cells.length >= width && used <= width;
}

/** Rows weigh by their numbers, so that many lines of notes do not outvote a short table. */
function commonestWidth(rows: SampleRow[]): number {
  const weights = new Map<number, number>();
  for (const row of rows) {
    const weight = 0.001 + Math.min(row.numbers, 3) * (isSetting(row) ? 0.1 : 1);
    weights.set(row.cells.length, (weights.get(row.cells.length) ?? 0) + weight);
  }
  // In a short table a tie goes to the width that came first, which is the header's.
  return [...weights].sort((a, b) => b[1] - a[1]).at(0)?.[0] ?? 0;
}

/** For each column, whether these rows hold more numbers than words in it. */
export function numericColumns(rows: SampleRow[], width: number): boolean[] {
  const lead = new Int32Array(width);
  for (const { kinds } of rows) {
    for (let column = 0; column < width; column++) {
      if (kinds[column] === 'number') lead[column] += 2;
      else if (kinds[column] === 'word') lead[column]--;
    }
  }
  return Array.from(lead, (margin) => margin > 0);
}
