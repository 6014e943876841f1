// An .xls workbook is a stream of records: first those that all sheets share, then each sheet's.
import iconv from 'iconv-lite';

/** These start with a row, a column and a style. */
const CELL_RECORD = {
  number: 0x203,
  shortNumber: 0x27e,
  shortNumbers: 0xbd,
  sharedText: 0xfd,
  text: 0x204,
  richText: 0xd6,
  truthOrError: 0x205,
  formula: 0x06,
};
export const CELLS = new Set(Object.values(CELL_RECORD));

export const RECORD = {
  ...CELL_RECORD,
  begin: 0x809,
  end: 0x0a,
  continuation: 0x3c,
  password: 0x2f,
  codePage: 0x42,
  dateSystem: 0x22,
  format: 0x41e,
  style: 0xe0,
  sheet: 0x85,
  strings: 0xfc,
  row: 0x208,
  formulaText: 0x207,
};

export interface XlsRecord {
  type: number;
  /** With its continuations. */
  data: Buffer;
  /** Where each of its parts ends. */
  breaks: number[];
}

/** From a beginning to its end, without the charts that lie within. */
export function* recordsAt(stream: Buffer, start: number): Generator<XlsRecord> {
  const typeAt = (at: number) => (at + 4 <= stream.length ? stream.readUInt16LE(at) : undefined);
  if (typeAt(start) !== RECORD.begin) throw new Error('a sheet has no beginning');
  for (let [at, depth] = [start, 0]; ;) {
    const type = typeAt(at);
    if (type === undefined) throw new Error('a sheet has no end');
    const parts: Buffer[] = [];
    const breaks: number[] = [];
    do {
      const length = stream.readUInt16LE(at + 2);
      parts.push(stream.subarray(at + 4, (at += 4 + length)));
      breaks.push((breaks.at(-1) ?? 0) + length);
    } while (typeAt(at) === RECORD.continuation);
    if (type === RECORD.begin) depth++;
    if (type === RECORD.end && --depth === 0) return;
    if (depth === 1 && type !== RECORD.end)
      yield { type, data: parts.length > 1 ? Buffer.concat(parts) : parts[0], breaks };
  }
}

const IS = { wide: 1, phonetic: 4, rich: 8 };

/**
 * A text and where it ends. Texts of one record must be read in order. Excel 95 has an encoding for
 * all. Later ones have one or two bytes to a character, and say which again in each continuation.
 */
export function textAt(
  { data, breaks }: XlsRecord,
  start: number,
  encoding: string | undefined,
  lengthBytes = 2,
): [text: string, end: number] {
  let at = start;
  const take = (size: number) => data.readUIntLE((at += size) - size, size);
  let left = take(lengthBytes);
  if (encoding) return [iconv.decode(data.subarray(at, at + left), encoding), at + left];
  let flags = take(1);
  const extras = (flags & IS.rich ? 4 * take(2) : 0) + (flags & IS.phonetic ? take(4) : 0);
  let text = '';
  while (left > 0) {
    while (breaks[0] <= at) if (breaks.shift() === at) flags = take(1);
    const size = flags & IS.wide ? 2 : 1;
    const count = Math.min(left, Math.floor((breaks[0] - at) / size));
    if (!(count > 0)) throw new Error('a text is cut short');
    text += data.toString(size === 2 ? 'utf16le' : 'latin1', at, (at += count * size));
    left -= count;
  }
  return [text, at + extras];
}

const double = Buffer.alloc(8);

/** 30 bits of a whole number or of a double, which may stand for hundredths. */
export function shortNumberAt(data: Buffer, at: number): number {
  const bits = data.readInt32LE(at);
  double.writeInt32LE(bits & ~3, 4);
  return (bits & 2 ? bits >> 2 : double.readDoubleLE()) / (bits & 1 ? 100 : 1);
}
