// What the workbook library does not tell: which sheets are hidden, and how far one reaches.
import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { LIMITS } from '../../../src-shared/limits';
import { ProblemError } from '../../../src-shared/problem';

export interface SheetOutline {
  isHidden: boolean;
  /** The sheet's name within the archive. */
  part: string;
}

const OPENING_BYTES = 2 ** 12;
const STRETCH_BYTES = 2 ** 24;
/** More than any cell's opening tag takes. */
const OVERLAP_BYTES = 256;

function unpacked(file: ArrayBuffer, part: string): Buffer {
  const [bytes = new Uint8Array()] = Object.values(
    unzipSync(new Uint8Array(file), { filter: ({ name }) => name === part }),
  );
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The start of a part, without unpacking the rest. */
function openingOf(file: ArrayBuffer, part: string): string {
  let text = '';
  const archive = new Unzip((entry) => {
    if (entry.name !== part) return;
    entry.ondata = (error, bytes) => (text += error ? '' : Buffer.from(bytes).toString('latin1'));
    entry.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < file.byteLength && text.length < OPENING_BYTES; at += OPENING_BYTES)
    archive.push(new Uint8Array(file.slice(at, at + OPENING_BYTES)));
  return text;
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
  return tagsIn(file, 'xl/workbook.xml', 'sheet').map((tag) => ({
    isHidden: /hidden/i.test(attribute(tag, 'state')),
    part: parts.get(attribute(tag, 'id')) ?? '',
  }));
}

/** The library fills in every empty cell up to the last, so one stray cell can use up the memory. */
export function checkReach(file: ArrayBuffer, sheet: string, part: string): void {
  // Up to column ZZ and row 99,999 nothing is too large. Most sheets declare as much.
  if (/<dimension ref="\w+:[A-Z]{1,2}\d{1,5}"/.test(openingOf(file, part))) return;
  const xml = unpacked(file, part);
  let [rows, letters] = [0, ''];
  for (let start = 0; start < xml.length; start += STRETCH_BYTES) {
    const text = xml.toString('latin1', start, start + STRETCH_BYTES + OVERLAP_BYTES);
    for (const [, column, row] of text.matchAll(/<c r="([A-Z]+)(\d+)"[^>/]*><(?!\/)/g)) {
      rows = Math.max(rows, Number(row));
      if (column.length === letters.length ? column > letters : column.length > letters.length)
        letters = column;
    }
  }
  const columns = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
  const limit = LIMITS.cellsHeldWhole;
  if (rows * columns > limit)
    throw new ProblemError('sheetTooLarge', { sheet, cell: `${letters}${rows}`, limit });
}
