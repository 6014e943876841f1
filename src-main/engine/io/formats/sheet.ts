import { ProblemError } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import type { DecimalMark } from '#shared/table/settings';
import { GRID_SYNTAX } from './grid-text';
import { cellValue, numberText, RichText, type CellContext } from './sheet-cells';
import type { Attributes, XmlListener } from './xml';

/** A little more than any spreadsheet has. */
const SHEET_ENDS = { rows: 2 ** 21, columns: 18_278 };
/** Below this share of filled cells, a sheet is a small table and some strays. */
const SPARSE = { share: 0.001, mostCells: 5_000_000 };
const BATCH_CHARACTERS = 2 ** 20;

const lettersOf = (column: number): string =>
  column > 0
    ? lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26))
    : '';

/**
 * Turns a sheet's XML into lines of text as it passes. They are held to the end, because each must
 * be as wide as the widest, and the size that a sheet declares for itself may be wrong.
 */
export class Sheet implements XmlListener {
  rowsWithNumbers = 0;
  /** Those that hold something. Rows and columns count from 1. */
  private readonly rows: { row: number; width: number; line: string }[] = [];
  private width = 0;
  private filled = 0;
  private characters = 0;

  private isInData = false;
  private row = 0;
  private isRowNumbered = false;
  private column = 0;
  private cells: string[] = [];
  private hasNumber = false;
  private cell: Attributes = {};
  private stored = '';
  private readonly inline = new RichText();

  constructor(
    readonly name: string,
    private readonly context: CellContext,
    private readonly mark: DecimalMark,
  ) {}

  get isEmpty(): boolean {
    return this.rows.length === 0;
  }

  open(tag: string, attributes: () => Attributes): void {
    if (!this.isInData) this.isInData = tag === 'sheetData';
    else if (tag === 'c') this.openCell(attributes());
    else if (tag === 'row') this.openRow(attributes().r);
    else this.inline.open(tag);
  }

  close(tag: string, text: string): void {
    if (!this.isInData) return;
    if (tag === 'v') this.stored ||= text;
    else if (tag === 'c') this.closeCell();
    else if (tag === 'is') this.stored = this.inline.take();
    else if (tag === 'row') this.closeRow();
    else if (tag === 'sheetData') this.closeData();
    else this.inline.close(tag, text);
  }

  *lines(): Generator<string> {
    const ending = (width: number) => `${GRID_SYNTAX.delimiter.repeat(this.width - width)}\n`;
    let [batch, written] = ['', 0];
    for (const { row, width, line } of this.rows) {
      if (row > written + 1) batch += ending(1).repeat(row - written - 1);
      batch += line + ending(width);
      written = row;
      if (batch.length < BATCH_CHARACTERS) continue;
      yield batch;
      batch = '';
    }
    yield batch;
  }

  /** A row or a cell that does not give its place follows the one before it. */
  private openRow(place: string | undefined): void {
    this.moveDown(place ? Number(place) : this.row + 1, this.row + 1);
    this.isRowNumbered = Boolean(place);
    this.column = 0;
  }

  private moveDown(row: number, least: number): void {
    if (!Number.isInteger(row) || row < least || row > SHEET_ENDS.rows)
      throw new Error(`${this.name}!${row}:${row}`);
    this.row = row;
  }

  private openCell(cell: Attributes): void {
    const place = cell.r ?? '';
    let [column, at] = [0, 0];
    for (; place.charCodeAt(at) > 64; at++) column = 26 * column + (place.charCodeAt(at) & 31);
    if (!place) column = this.column + 1;
    if (column <= this.column || column > SHEET_ENDS.columns)
      throw new Error(`${this.name}!${place}`);
    if (!this.isRowNumbered && at < place.length) {
      this.moveDown(Number(place.slice(at)), this.row);
      this.isRowNumbered = true;
    }
    this.column = column;
    this.cell = cell;
    this.stored = '';
  }

  private closeCell(): void {
    const { cells, column } = this;
    const value = cellValue(this.cell, this.stored, this.context);
    if (value === undefined) throw new Error(`${this.name}!${lettersOf(column)}${this.row}`);
    if (value === '') return;
    const text = typeof value === 'number' ? numberText(value, this.mark) : value;
    while (cells.length < column - 1) cells.push('');
    cells.push(text);
    this.hasNumber ||= typeof value === 'number';
    this.filled++;
    // A short cell can stand for a long shared string.
    this.characters += text.length;
    if (this.characters > LIMITS.unpackedBytes) throw new ProblemError('workbookTooLarge');
  }

  private closeRow(): void {
    const { row, cells } = this;
    if (cells.length === 0) return;
    this.rows.push({ row, width: cells.length, line: cells.join(GRID_SYNTAX.delimiter) });
    this.width = Math.max(this.width, cells.length);
    if (row * this.width > LIMITS.cellsHeldWhole) this.checkReach();
    if (this.hasNumber) this.rowsWithNumbers++;
    this.cells = [];
    this.hasNumber = false;
  }

  private closeData(): void {
    this.isInData = false;
    this.checkReach();
  }

  /** Every cell up to the last is filled in, so one stray cell could use up the memory. */
  private checkReach(): void {
    const row = this.rows.at(-1)?.row ?? 0;
    const reach = row * this.width;
    const limit = this.filled < SPARSE.share * reach ? SPARSE.mostCells : LIMITS.cellsHeldWhole;
    if (reach <= limit) return;
    const cell = `${lettersOf(this.width)}${row}`;
    throw new ProblemError('sheetTooLarge', { sheet: this.name, cell, limit });
  }
}
