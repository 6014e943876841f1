import { unzipSync } from 'fflate';
// Unlike the Node entry, this one unpacks no more than the archive's directory declares.
import { readSheet, SheetNotFoundError, type SheetData } from 'read-excel-file/universal';
import { LIMITS } from '../../../src-shared/limits';
import { ProblemError } from '../../../src-shared/problem';
import { readRange, type ByteSource } from './byte-source';
import { damaged } from './file-problem';
import { gridLine } from './grid-text';

export interface Workbook {
  sheets: string[];
  /** The named sheet, or else the first that holds a table. */
  read(name?: string): Promise<{ sheet: string; lines: Iterable<string> }>;
}

export async function openWorkbook(source: ByteSource): Promise<Workbook> {
  if (source.size > LIMITS.unpackedBytes) throw new ProblemError('workbookTooLarge');
  const file = readRange(source, 0, source.size).buffer as ArrayBuffer;
  checkArchive(file);
  const sheets = await sheetNames(file);

  async function read(name?: string) {
    const tried = name === undefined ? sheets : [findSheet(sheets, name)];
    let fallback: { sheet: string; lines: Iterable<string> } | undefined;
    for (const sheet of tried) {
      const rows = await readSheet(file, sheet, { trim: false }).catch((error: unknown) => {
        throw damaged('workbook', error);
      });
      const found = { sheet, lines: linesOf(rows) };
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

function* linesOf(rows: SheetData): Generator<string> {
  const cells = rows.length * (rows.at(0)?.length ?? 0);
  if (cells > LIMITS.cellsHeldWhole)
    throw new ProblemError('tooManyCells', { limit: LIMITS.cellsHeldWhole });
  const batch = 1000;
  for (let start = 0; start < rows.length; start += batch) {
    yield rows
      .slice(start, start + batch)
      .map(gridLine)
      .join('');
  }
}
