import { plainRow, ROW_END } from './plain-rows';
import { cellValue, isTrue, RichText, type CellContext } from './sheet-cells';
import { lettersOf, SHEET_ENDS, type SheetGrid } from './sheet-grid';
import type { Attributes, XmlListener } from './xml';

/** Hands the cells of an .xlsx sheet to a grid as its XML passes. */
export class Sheet implements XmlListener {
  private isInData = false;
  private row = 0;
  private isRowNumbered = false;
  private column = 0;
  private isRowHidden = false;
  private cell: Attributes = {};
  private stored = '';
  private readonly inline = new RichText();
  readonly shortcut = { after: ROW_END, read: this.readPlainRows.bind(this) };

  constructor(
    private readonly grid: SheetGrid,
    private readonly context: CellContext,
  ) {}

  open(tag: string, attributes: () => Attributes): void {
    if (!this.isInData) this.isInData = tag === 'sheetData';
    else if (tag === 'c') this.openCell(attributes());
    else if (tag === 'row') this.openRow(attributes());
    else this.inline.open(tag);
  }

  close(tag: string, text: string): void {
    if (!this.isInData) return;
    if (tag === 'v') this.stored ||= text;
    else if (tag === 'c') this.closeCell();
    else if (tag === 'is') this.stored = this.inline.take();
    else if (tag === 'row') this.grid.endRow(this.row, this.isRowHidden);
    else if (tag === 'sheetData') this.isInData = false;
    else this.inline.close(tag, text);
  }

  private readPlainRows(xml: string, start: number): number {
    const { grid, context } = this;
    let end = start;
    for (let row; this.isInData && (row = plainRow(xml, end)); end = row.end) {
      this.openRow({ r: row.place });
      for (const cell of row.cells) {
        const { 1: r, 2: s, 3: t, 4: tidyNumber, 5: stored, 6: inline } = cell;
        this.openCell({ r, s, t });
        if (tidyNumber && (t ?? 'n') === 'n' && !context.dateKinds[Number(s ?? 0)])
          grid.putNumber(this.column, tidyNumber);
        else {
          this.stored = tidyNumber ?? stored ?? inline ?? '';
          this.closeCell();
        }
      }
      grid.endRow(this.row, false);
    }
    return end;
  }

  /** A row or a cell that does not give its place follows the one before it. */
  private openRow({ r: place, hidden }: Attributes): void {
    this.isRowHidden = isTrue(hidden);
    this.moveDown(place ? Number(place) : this.row + 1, this.row + 1);
    this.isRowNumbered = Boolean(place);
    this.column = 0;
  }

  private moveDown(row: number, least: number): void {
    if (!Number.isInteger(row) || row < least || row > SHEET_ENDS.rows)
      throw new Error(`${this.grid.name}!${row}:${row}`);
    this.row = row;
  }

  private openCell(cell: Attributes): void {
    const place = cell.r ?? '';
    let [column, at] = [0, 0];
    for (; place.charCodeAt(at) > 64; at++) column = 26 * column + (place.charCodeAt(at) & 31);
    if (!place) column = this.column + 1;
    if (column <= this.column || column > SHEET_ENDS.columns)
      throw new Error(`${this.grid.name}!${place}`);
    if (!this.isRowNumbered && at < place.length) {
      this.moveDown(Number(place.slice(at)), this.row);
      this.isRowNumbered = true;
    }
    this.column = column;
    this.cell = cell;
    this.stored = '';
  }

  private closeCell(): void {
    const { grid, column } = this;
    const value = cellValue(this.cell, this.stored, this.context);
    if (value === undefined) throw new Error(`${grid.name}!${lettersOf(column)}${this.row}`);
    grid.put(column, value);
  }
}
