import { ProblemError } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import type { ReadingOptions } from '#shared/table/settings';
import { GRID_SYNTAX } from './grid-text';

/** A little more than any spreadsheet has. */
export const SHEET_ENDS = { rows: 2 ** 21, columns: 18_278 };
/** Below this share of filled cells, a sheet is a small table and some strays. */
const SPARSE = { share: 0.001, mostCells: 5_000_000 };
const BATCH_CHARACTERS = 2 ** 20;

export const lettersOf = (column: number): string =>
  column > 0
    ? lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26))
    : '';

/** A sheet of any kind of workbook, before it is read. */
export interface SheetOutline {
  name: string;
  isHidden: boolean;
  fill(grid: SheetGrid): Promise<void> | void;
}

/**
 * Turns a sheet's cells into lines of text as they pass. They are held to the end, because each must
 * be as wide as the widest, and the size that a sheet declares for itself may be wrong.
 */
export class SheetGrid {
  rowsWithNumbers = 0;
  hiddenRows = 0;
  /** Those that hold something, or are skipped and have no width. Rows and columns count from 1. */
  private readonly rows: { row: number; times: number; width: number; line: string }[] = [];
  private lastRow = 0;
  private width = 0;
  private filled = 0;
  private characters = 0;

  private cells: string[] = [];
  private hasNumber = false;

  constructor(
    readonly name: string,
    private readonly options: ReadingOptions,
  ) {}

  get isEmpty(): boolean {
    return this.lastRow === 0;
  }

  /** A number, or else text as the grid holds it. Columns come in order. */
  put(column: number, value: number | string, times = 1): void {
    if (typeof value === 'number') return this.putNumber(column, String(value), times);
    if (value === '') return;
    if (column + times > SHEET_ENDS.columns + 1) throw new Error(`${this.name}!${column + times}`);
    const { cells } = this;
    // A short cell can stand for a long shared string.
    this.count(value.length * times);
    while (cells.length < column - 1) cells.push('');
    while (cells.length < column - 1 + times) cells.push(value);
    // Repeats do not count, or a few bytes could pass for a vast table.
    this.filled++;
  }

  /** A chosen decimal mark is for numbers typed as text. Stored ones must keep their values under it. */
  putNumber(column: number, digits: string, times = 1): void {
    this.put(column, this.options.decimal === ',' ? digits.replace('.', ',') : digits, times);
    this.hasNumber = true;
  }

  endRow(row: number, isHidden: boolean, times = 1): void {
    const { cells, hasNumber } = this;
    const isSkipped = isHidden && this.options.skipHiddenRows;
    if (isSkipped) this.rows.push({ row, times, width: 0, line: '' });
    if (cells.length === 0) return;
    const line = cells.join(GRID_SYNTAX.delimiter);
    if (!isSkipped) this.rows.push({ row, times, width: cells.length, line });
    [this.cells, this.hasNumber] = [[], false];
    this.lastRow = row + times - 1;
    this.width = Math.max(this.width, cells.length);
    if (this.lastRow * this.width > LIMITS.cellsHeldWhole) this.checkReach();
    this.count(line.length * (times - 1));
    if (hasNumber) this.rowsWithNumbers += times;
    if (isHidden) this.hiddenRows += times;
  }

  /** Every cell up to the last is filled in, so one stray cell could use up the memory. */
  checkReach(): void {
    const reach = this.lastRow * this.width;
    const limit = this.filled < SPARSE.share * reach ? SPARSE.mostCells : LIMITS.cellsHeldWhole;
    if (reach <= limit) return;
    const cell = `${lettersOf(this.width)}${this.lastRow}`;
    throw new ProblemError('sheetTooLarge', { sheet: this.name, cell, limit });
  }

  /** A skipped row is a blank line, which is no row of the table but keeps the others' numbers. */
  *lines(): Generator<string> {
    const ending = (width: number) =>
      `${GRID_SYNTAX.delimiter.repeat(width && this.width - width)}\n`;
    let [batch, written] = ['', 0];
    for (const { row, times, width, line } of this.rows) {
      if (row > this.lastRow) break;
      if (row > written + 1) batch += ending(1).repeat(row - written - 1);
      for (written = row - 1; written < Math.min(row + times - 1, this.lastRow); written++) {
        batch += line + ending(width);
        if (batch.length < BATCH_CHARACTERS) continue;
        yield batch;
        batch = '';
      }
    }
    yield batch;
  }

  private count(characters: number): void {
    this.characters += characters;
    if (this.characters > LIMITS.unpackedBytes) throw new ProblemError('workbookTooLarge');
  }
}
