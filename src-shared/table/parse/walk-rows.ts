import { ProblemError } from '#shared/messages/problem';
import compiled from '#shared/numeric/kernels/compiled/scanner';
import { lazyKernel } from '#shared/numeric/kernels/kernel';
import type { ValueLabels } from '#shared/table/declared';
import { LIMITS } from '#shared/table/limits';
import type { CellRules } from './cell-rules';
import {
  findRecordEnd,
  isRagged,
  LINE_FEED,
  readRecord,
  usedLength,
  type RecordSyntax,
} from './records';
import { addSighting, noSightings } from './sightings';
import { utf8Decoder } from './utf8';

/** How the data rows of a table are written. */
export interface RowFormat extends RecordSyntax, CellRules {
  columns: number;
  /** One character for each column. */
  decimalMarks: string;
  missingMarkers: string[];
  /** Whether a row of bare separators is a row of missing values, or is passed over. */
  keepsEmptyRows: boolean;
  /** Whether a space follows every separator, and so is no part of a label. */
  padsCells: boolean;
  /** The header's first word, and its count of numbers. By these a second header is noticed. */
  headerSigns?: { word: string; numbers: number };
  /** The header's records, once they are known to come again. Such records are passed over. */
  repeats?: string[];
  /** The words that stand in for codes where cells are shown as text. */
  valueLabels?: ValueLabels;
}

/** A column's mode is the character code of its decimal mark, or one of these. */
export const SKIP = 0;
export const TEXT = 1;

export interface CellVisitor {
  /** Given a cell of a TEXT column, or one that is not a plain number; returns its value. */
  visit(row: number, column: number, text: string, line: number): number;
  wantsRow?(row: number): boolean;
  /** Whether the cells of ragged rows are visited too. Their values stay missing. */
  wantsRagged?: boolean;
}

const scanner = lazyKernel<{
  configure(...settings: number[]): void;
  scanRows(start: number, end: number, firstRow: number, rowCapacity: number): number;
  stoppedAt(): number;
  listedCells(): number;
  listedBytes(): number;
}>(compiled);

/** The kernel switches to its optimised code only between calls, so no call is long. */
const STRETCH_BYTES = 2 ** 15;
const READ_AHEAD_BYTES = 16;
const LIST_CAPACITY = 16_384;
/** A full row has a byte for each cell at least. This is room for rows that are cut short. */
const SPARE_CELLS = 4_000_000;

/**
 * Goes through a block of whole records. The kernel takes the ordinary rows and their plain
 * numbers, papaparse the other rows, and the visitor the other cells. Lines count from 0 at the
 * start of the block. `values` and `votes` are views, valid until the next walk.
 */
export function walkRows(
  bytes: Uint8Array,
  format: RowFormat,
  modes: Uint8Array,
  visitor: CellVisitor,
) {
  const { columns } = format;
  const kernel = scanner();
  const capacity = Math.ceil((bytes.length + SPARE_CELLS) / columns);
  const listCapacity = LIST_CAPACITY + columns;
  const [modesAt, votesAt, rowVotesAt, listAt, listedAt, textAt, valuesAt] = kernel.reserve(
    columns,
    (columns + 1) * 8,
    columns + 1,
    listCapacity * 4,
    bytes.length + READ_AHEAD_BYTES,
    bytes.length + READ_AHEAD_BYTES,
    capacity * columns * 8,
  );
  kernel.bytes(modesAt, columns).set(modes);
  kernel
    .bytes(textAt, bytes.length + READ_AHEAD_BYTES)
    .fill(LINE_FEED, bytes.length)
    .set(bytes);
  const text = kernel.bytes(textAt, bytes.length);
  const list = kernel.integers(listAt, listCapacity);
  const values = kernel.doubles(valuesAt, capacity * columns);
  const delimiter = format.delimiter.charCodeAt(0);
  const addresses = [modesAt, valuesAt, votesAt, rowVotesAt, listAt, listedAt];
  kernel.call.configure(delimiter, columns, ...addresses, listCapacity, LIMITS.cellBytes);

  const oddities = {
    ragged: noSightings(),
    skippedEmpty: noSightings(),
    skippedHeaders: noSightings(),
    keptEmpty: noSightings(),
    /** Quoted cells that hold what look like whole rows. */
    swallowing: noSightings(),
  };
  // For each column, the plain numbers that settle its decimal mark, and those that do not.
  const votes = kernel.integers(votesAt, columns * 2).fill(0);
  const walk = { rows: 0, lines: 0 };

  function takeOrdinaryRows(start: number, stretch: number): number {
    const end = Math.min(text.length, start + stretch);
    const rows = kernel.call.scanRows(textAt + start, textAt + end, walk.rows, capacity);
    let texts: string[] | undefined;
    for (let entry = 0, count = kernel.call.listedCells(); entry < count; entry++) {
      const cell = list[entry];
      const row = Math.floor(cell / columns);
      if (visitor.wantsRow?.(row) === false) continue;
      // Decoding cell by cell is slow.
      texts ??= utf8Decoder.decode(kernel.bytes(listedAt, kernel.call.listedBytes())).split('\n');
      const line = walk.lines + row - walk.rows;
      values[cell] = visitor.visit(row, cell - row * columns, texts[entry], line);
    }
    walk.lines += rows - walk.rows;
    walk.rows = rows;
    return kernel.call.stoppedAt() - textAt;
  }

  function takeOtherRow(start: number): number {
    const { cells, end, line, lines } = readRecord(text, start, walk.lines, format);
    walk.lines += lines;
    const isEmpty = usedLength(cells) === 0;
    if (isEmpty && !(format.keepsEmptyRows && cells.length > 1)) {
      addSighting(oddities.skippedEmpty, line);
      return end;
    }
    if (walk.rows === capacity) throw new ProblemError('mostlyRagged', { line, columns });
    const row = walk.rows++;
    values.fill(NaN, row * columns, (row + 1) * columns);
    const ragged = !isEmpty && isRagged(cells, columns);
    if (isEmpty) addSighting(oddities.keptEmpty, line);
    if (ragged) addSighting(oddities.ragged, line);
    if (lines > 1 && cells.some((cell) => holdsRows(cell, format)))
      addSighting(oddities.swallowing, line);
    if ((ragged && !visitor.wantsRagged) || visitor.wantsRow?.(row) === false) return end;
    for (let column = 0; column < Math.min(columns, cells.length); column++) {
      if (modes[column] === SKIP) continue;
      const value = visitor.visit(row, column, cells[column], line);
      if (!ragged) values[row * columns + column] = value;
    }
    return end;
  }

  function takeRepeatOrRow(start: number, repeats: string[]): number {
    const end = findRecordEnd(text, start, delimiter);
    const isRepeat =
      end >= 0 && repeats.includes(utf8Decoder.decode(text.subarray(start, end)).trim());
    if (!isRepeat) return takeOrdinaryRows(start, 1);
    addSighting(oddities.skippedHeaders, walk.lines);
    walk.lines += readRecord(text, start, walk.lines, format).lines;
    return end;
  }

  for (let start = 0; start < text.length;) {
    const next = format.repeats
      ? takeRepeatOrRow(start, format.repeats)
      : takeOrdinaryRows(start, STRETCH_BYTES);
    start = next > start ? next : takeOtherRow(start);
  }
  return { ...walk, votes, oddities, values: values.subarray(0, walk.rows * columns) };
}

function holdsRows(cell: string, { delimiter, columns }: RowFormat): boolean {
  return /[\r\n]/.test(cell) && columns > 2 && cell.split(delimiter).length >= columns;
}
