// What the workbook library does not tell: which sheets are hidden, and how far one reaches.
import { unzipSync } from 'fflate';
import { ProblemError } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';

export interface SheetOutline {
  isHidden: boolean;
  /** The sheet's name within the archive. */
  part: string;
}

const STRETCH_BYTES = 2 ** 24;
/** More than any cell's opening tag takes. */
const OVERLAP_BYTES = 256;
/** A row's or a cell's place, and then a mark if the tag has content. */
const PLACE = /<(?:\w+:)?(row|c)\s(?:[^>]*?\s)??r=["']([A-Z]*)([^"']*)["'][^>/]*(>(?=\s*<[^/]))?/g;
/** A little more than any spreadsheet has. */
const SHEET_ENDS = { rows: 2 ** 21, letters: 3 };
/** Below this share of filled cells, a sheet is a small table and some strays. */
const SPARSE = { share: 0.001, mostCells: 5_000_000 };

function unpacked(file: ArrayBuffer, part: string): Buffer {
  const [bytes = new Uint8Array()] = Object.values(
    unzipSync(new Uint8Array(file), { filter: ({ name }) => name === part }),
  );
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

function tagsIn(file: ArrayBuffer, part: string, name: string): string[] {
  const tag = new RegExp(`<(?:\\w+:)?${name}\\s(?:"[^"]*"|[^">])*>`, 'g');
  return unpacked(file, part).toString().match(tag) ?? [];
}

const attribute = (tag: string, name: string) =>
  new RegExp(`[\\s:]${name}="([^"]*)"`).exec(tag)?.[1] ?? '';

/** In the workbook's order. */
export function sheetOutlines(file: ArrayBuffer): SheetOutline[] {
  const parts = new Map(
    tagsIn(file, 'xl/_rels/workbook.xml.rels', 'Relationship').map((tag) => [
      attribute(tag, 'Id'),
      attribute(tag, 'Target').replace(/^(?:\/xl\/)?/, 'xl/'),
    ]),
  );
  // The library passes over a sheet that has no name.
  const sheets = tagsIn(file, 'xl/workbook.xml', 'sheet').filter((tag) => attribute(tag, 'name'));
  return sheets.map((tag) => ({
    isHidden: /hidden/i.test(attribute(tag, 'state')),
    part: parts.get(attribute(tag, 'id')) ?? '',
  }));
}

/**
 * The library fills in every empty cell up to the last, so one stray cell can use up the memory.
 * The size that a sheet declares for itself may be wrong.
 */
export function checkReach(file: ArrayBuffer, sheet: string, part: string): void {
  const xml = unpacked(file, part);
  let [rows, letters, filled, currentRow] = [0, '', 0, 0];
  for (let start = 0; start < xml.length; start += STRETCH_BYTES) {
    const text = xml.toString('latin1', start, start + STRETCH_BYTES + OVERLAP_BYTES);
    for (const [, tag, column, digits, content] of text.matchAll(PLACE)) {
      const row = Number(digits);
      if (!(row <= SHEET_ENDS.rows) || column.length > SHEET_ENDS.letters)
        throw new Error(`${sheet}!${column}${digits}`);
      if (tag === 'row') currentRow = row;
      if (tag === 'row' || !content) continue;
      filled++;
      rows = Math.max(rows, row, currentRow);
      if (column.length === letters.length ? column > letters : column.length > letters.length)
        letters = column;
    }
  }
  const columns = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
  const limit = filled < SPARSE.share * rows * columns ? SPARSE.mostCells : LIMITS.cellsHeldWhole;
  if (rows * columns > limit)
    throw new ProblemError('sheetTooLarge', { sheet, cell: `${letters}${rows}`, limit });
}
