import { unzipSync } from 'fflate';
// Unlike the Node entry, this one unpacks no more than the archive's directory declares.
import { readSheet, SheetNotFoundError, type SheetData } from 'read-excel-file/universal';
import { ProblemError } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import type { DecimalMark, ReadingOptions } from '#shared/table/settings';
import { readRange, type ByteSource } from '#engine/runtime/blocks/byte-source';
import { damaged } from '#engine/runtime/blocks/file-problem';
import { gridLine, timeText } from './grid-text';
import { checkReach, sheetOutlines } from './sheet-outline';

export interface Workbook {
  sheets: string[];
  /** The named sheet, or else the first visible one that holds a table. */
  read(options: ReadingOptions): Promise<{ sheet: string; lines: Iterable<string> }>;
}

export async function openWorkbook(source: ByteSource): Promise<Workbook> {
  if (source.size > LIMITS.unpackedBytes) throw new ProblemError('workbookTooLarge');
  const file = readRange(source, 0, source.size).buffer as ArrayBuffer;
  checkArchive(file);
  const sheets = await sheetNames(file);
  const outlines = sheetOutlines(file);
  const visible = sheets.filter((_, index) => !outlines.at(index)?.isHidden);

  async function read({ sheet: name, decimal = '.' }: ReadingOptions) {
    const tried = name === undefined ? visible : [findSheet(sheets, name)];
    let fallback: { sheet: string; lines: Iterable<string> } | undefined;
    for (const sheet of tried) {
      const rows = await rowsOf(file, sheet, outlines.at(sheets.indexOf(sheet))?.part ?? '');
      const found = { sheet, lines: linesOf(rows, decimal) };
      if (rows.filter((row) => row.some((cell) => typeof cell === 'number')).length > 1)
        return found;
      if (rows.length > 0 || sheet === tried.at(-1)) fallback ??= found;
    }
    if (!fallback) throw new ProblemError('emptyFile');
    return fallback;
  }
  return { sheets, read };
}

/** Goes by the archive's directory, without unpacking anything. */
function checkArchive(file: ArrayBuffer): void {
  const sizes = new Map<string, number>();
  try {
    unzipSync(new Uint8Array(file), {
      filter: ({ name, originalSize }) => !sizes.set(name, originalSize),
    });
  } catch (error) {
    throw damaged('workbook', error);
  }
  if (!sizes.has('xl/workbook.xml')) throw new ProblemError('otherArchive');
  const unpacked = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  if (unpacked > LIMITS.unpackedBytes) throw new ProblemError('workbookTooLarge');
}

/** The library lists the sheets, without parsing them all, only when asked for one that is not there. */
async function sheetNames(file: ArrayBuffer): Promise<string[]> {
  const error = await readSheet(file, '[]').catch((refusal: unknown) => refusal);
  if (error instanceof SheetNotFoundError && 'sheets' in error) return error.sheets as string[];
  throw damaged('workbook', error);
}

function findSheet(sheets: string[], name: string): string {
  const plain = (text: string) => text.trim().toLowerCase();
  const sheet = sheets.includes(name) ? name : sheets.find((other) => plain(other) === plain(name));
  if (sheet === undefined)
    throw new ProblemError('unknownSheet', { sheet: name, sheets: sheets.join(', ') });
  return sheet;
}

async function rowsOf(file: ArrayBuffer, sheet: string, part: string): Promise<SheetData> {
  try {
    checkReach(file, sheet, part);
    return await readSheet(file, sheet, { trim: false });
  } catch (error) {
    throw damaged('workbook', error);
  }
}

/** A chosen decimal mark is for numbers typed as text. Stored ones must keep their values under it. */
function asShown(cell: unknown, mark: DecimalMark): unknown {
  if (typeof cell === 'number') return mark === '.' ? cell : String(cell).replace('.', mark);
  if (!(cell instanceof Date)) return cell;
  // The library rounds down, which turns 12:30 into 12:29:59.999.
  const date = new Date(cell.getTime() + (cell.getUTCMilliseconds() === 999 ? 1 : 0));
  // A time of day is stored as a moment of day zero.
  return date.toJSON()?.startsWith('1899-12-30') ? timeText(date) : date;
}

function* linesOf(rows: SheetData, mark: DecimalMark): Generator<string> {
  const cells = rows.length * (rows.at(0)?.length ?? 0);
  if (cells > LIMITS.cellsHeldWhole)
    throw new ProblemError('tooManyCells', { limit: LIMITS.cellsHeldWhole });
  const batch = 1000;
  for (let start = 0; start < rows.length; start += batch) {
    yield rows
      .slice(start, start + batch)
      .map((row) => gridLine(row.map((cell) => asShown(cell, mark))))
      .join('');
  }
}
