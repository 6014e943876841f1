// Excel's workbooks from before 2007. Import this with import(): the library is large.
import { CFB, parse_xlscfb, set_cptable, SSF, type CellObject, type WorkBook } from '@e965/xlsx';
import iconv from 'iconv-lite';
import { ProblemError } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import { readRange, type ByteSource } from '#engine/runtime/blocks/byte-source';
import { gridCell } from './grid-text';
import { dateKind, serialText } from './sheet-dates';
import type { SheetOutline } from './sheet-grid';

declare module '@e965/xlsx' {
  /** Unlike `read`, it leaves the readers of all other forms out of the bundle. */
  export function parse_xlscfb(container: object, options: object): WorkBook;
}

const LAST_BUILT_IN_FORMAT = 81;
const CODES = { date: 'yyyy-mm-dd', time: 'hh:mm', duration: '[h]:mm' };
const CODE_PAGES: Record<number, string | undefined> = { 1200: 'utf16le', 10_000: 'macintosh' };

set_cptable({
  utils: {
    decode: (page: number, bytes: Uint8Array) =>
      iconv.decode(Buffer.from(bytes), CODE_PAGES[page] ?? `cp${page}`),
  },
});

function parse(bytes: Buffer): WorkBook {
  const container = (
    CFB as { parse(bytes: Buffer, options: object): { FullPaths: string[] } }
  ).parse(bytes, {});
  // An .xlsx with a password is wrapped in the same container as an .xls, a .doc or a .ppt.
  const has = (name: RegExp) => container.FullPaths.some((path) => name.test(path));
  if (has(/\/EncryptedPackage$/)) throw new ProblemError('lockedWorkbook');
  if (!has(/^[^/]*\/(?:work)?book$/i)) throw new ProblemError('binaryFile');
  // The library does not know the date formats that are built in for Asian languages.
  for (let id = 0; id <= LAST_BUILT_IN_FORMAT; id++) {
    const kind = dateKind(id, undefined);
    if (kind) (SSF as { load(code: string, id: number): void }).load(CODES[kind], id);
  }
  const unwanted = { cellText: false, cellFormula: false, cellHTML: false };
  try {
    return parse_xlscfb(container, {
      ...unwanted,
      dense: true,
      cellNF: true,
      cellStyles: true,
      WTF: true,
    });
  } catch (error) {
    throw /password|encrypt/i.test(String(error)) ? new ProblemError('lockedWorkbook') : error;
  }
}

export function xlsSheets(source: ByteSource): SheetOutline[] {
  if (source.size > LIMITS.oldWorkbookBytes) throw new ProblemError('oldWorkbookTooLarge');
  const { SheetNames, Sheets, Workbook } = parse(readRange(source, 0, source.size));
  const from1904 = Boolean(Workbook?.WBProps?.date1904);
  const kinds = new Map<unknown, ReturnType<typeof dateKind>>();

  function valueOf({ t: type, v: value, z: code }: CellObject): number | string {
    if (type === 'e') return '';
    if (typeof value !== 'number') return gridCell(value);
    if (!kinds.has(code)) kinds.set(code, dateKind(0, code?.toString()));
    const kind = kinds.get(code);
    return (kind && serialText(value, kind, from1904)) ?? value;
  }
  return SheetNames.flatMap((name, at): SheetOutline[] => {
    const sheet = Sheets[name];
    if (sheet['!type'] === 'chart') return [];
    const rows = (sheet['!data'] ?? []) as CellObject[][];
    const fill: SheetOutline['fill'] = (grid) =>
      rows.forEach((cells, row) => {
        cells.forEach((cell, column) => grid.put(column + 1, valueOf(cell)));
        grid.endRow(row + 1, Boolean(sheet['!rows']?.[row]?.hidden));
      });
    return [{ name, isHidden: Boolean(Workbook?.Sheets?.[at]?.Hidden), fill }];
  });
}
