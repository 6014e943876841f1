// The workbooks of Excel 95 to 2003.
import { ProblemError } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import { readRange, type ByteSource } from '#engine/runtime/blocks/byte-source';
import { compoundStreams } from './compound-file';
import { gridCell } from './grid-text';
import type { CellContext } from './sheet-cells';
import { dateKind, serialText } from './sheet-dates';
import type { SheetGrid, SheetOutline } from './sheet-grid';
import { CELLS, RECORD, recordsAt, shortNumberAt, textAt } from './xls-records';

type Context = CellContext & { encoding?: string };

const EXCEL_97 = 0x600;
const CODE_PAGES: Record<number, string | undefined> = {
  10_000: 'macintosh',
  32_768: 'macintosh',
  32_769: 'cp1252',
};
const COLUMNS = 256;
const HIDDEN_ROW = 0x20;
/** A formula's result is a double, unless it ends so. Then its first byte says what it is. */
const RESULT = { other: 0xffff, truth: 1 };

function fillGrid(grid: SheetGrid, stream: Buffer, start: number, context: Context): void {
  // Cells may come in any order.
  const rows: (number | string)[][] = [];
  const hidden = new Set<number>();
  /** It starts with the row and the column. */
  let cell = stream;
  function put(value: number | string | undefined, offset = 0, styleAt = 4) {
    const [row, column] = [cell.readUInt16LE(0), cell.readUInt16LE(2) + offset];
    if (value === undefined || column >= COLUMNS) throw new Error(`${grid.name}!${row + 1}`);
    const kind = context.dateKinds[cell.readUInt16LE(styleAt)];
    const date =
      kind && Number.isFinite(value) && serialText(Number(value), kind, context.from1904);
    (rows[row] ??= [])[column] = date || value;
  }
  for (const record of recordsAt(stream, start)) {
    const { type, data } = record;
    const text = (at: number) => gridCell(textAt(record, at, context.encoding)[0]);
    if (type === RECORD.row && data[12] & HIDDEN_ROW) hidden.add(data.readUInt16LE(0));
    if (!CELLS.has(type)) {
      if (type === RECORD.formulaText) put(text(0));
      continue;
    }
    cell = data;
    if (type === RECORD.sharedText) put(context.strings[data.readUInt32LE(6)]);
    else if (type === RECORD.text || type === RECORD.richText) put(text(6));
    else if (type === RECORD.truthOrError) put(data[7] ? '' : gridCell(data[6] > 0));
    else if (type === RECORD.shortNumber || type === RECORD.shortNumbers)
      for (let at = 4; at + 6 <= data.length; at += 6)
        put(shortNumberAt(data, at + 2), (at - 4) / 6, at);
    else if (type === RECORD.number || data.readUInt16LE(12) !== RESULT.other)
      put(data.readDoubleLE(6));
    else if (data[6] === RESULT.truth) put(gridCell(data[8] > 0));
  }
  for (let row = 0; row < rows.length; row++) {
    if (row in rows) rows[row].forEach((value, column) => grid.put(column + 1, value));
    grid.endRow(row + 1, hidden.has(row));
  }
}

function workbookStream(source: ByteSource): Buffer {
  if (source.size > LIMITS.unpackedBytes) throw new ProblemError('workbookTooLarge');
  const streams = compoundStreams(readRange(source, 0, source.size));
  // An .xlsx with a password has the same container, as have old documents and slides.
  if (streams.has('encryptedpackage')) throw new ProblemError('lockedWorkbook');
  const stream = streams.get('workbook') ?? streams.get('book');
  if (!stream) throw new ProblemError('binaryFile');
  return stream();
}

/** Those that have cells, which charts and macros have not. */
export function xlsSheets(source: ByteSource): SheetOutline[] {
  const stream = workbookStream(source);
  const context: Context = { strings: [], dateKinds: [], from1904: false };
  const formats = new Map<number, string>();
  const sheets: SheetOutline[] = [];
  for (const record of recordsAt(stream, 0)) {
    const { type, data } = record;
    const { encoding } = context;
    const word = (at = 0) => data.readUInt16LE(at);
    if (type === RECORD.password) throw new ProblemError('lockedWorkbook');
    if (type === RECORD.begin && word() < EXCEL_97) context.encoding = 'cp1252';
    if (type === RECORD.codePage) context.encoding &&= CODE_PAGES[word()] ?? `cp${word()}`;
    if (type === RECORD.dateSystem) context.from1904 = word() === 1;
    if (type === RECORD.format)
      formats.set(word(), textAt(record, 2, encoding, encoding ? 1 : 2)[0]);
    if (type === RECORD.style) context.dateKinds.push(dateKind(word(2), formats.get(word(2))));
    if (type === RECORD.sheet && data[5] === 0) {
      const fill = (grid: SheetGrid) => fillGrid(grid, stream, data.readUInt32LE(0), context);
      sheets.push({ name: textAt(record, 6, encoding, 1)[0], isHidden: (data[4] & 3) > 0, fill });
    }
    if (type !== RECORD.strings) continue;
    for (let at = 8; at < data.length && context.strings.length < data.readUInt32LE(4);) {
      const [text, end] = textAt(record, at, encoding);
      context.strings.push(gridCell(text));
      at = end;
    }
  }
  return sheets;
}
