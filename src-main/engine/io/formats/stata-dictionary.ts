// What stands before and after the rows of a .dta file. From format 117 its parts have tags.
import { ProblemError } from '#shared/messages/problem';
import type { Cursor } from './cursor';
import { checkColumns } from './dataset';
import { beforeZero } from './encoding';

/** The name of a number's type, `strL`, or the width of a string. */
export type Storage = string | number;
export type Dictionary = ReturnType<typeof readDictionary>;

const NUMBERS = ['i1', 'i2', 'i4', 'f4', 'f8'];
const nameBytes = (version: number) => (version >= 118 ? 129 : 33);
const plain = (bytes: Buffer) => beforeZero(bytes).toString('latin1');

function pass(cursor: Cursor, tags: string): void {
  if (!cursor.takes(tags)) throw new Error(`${tags} is missing`);
}

function storageOf(code: number, version: number): Storage {
  if (code === 32_768) return 'strL';
  const [number, width] =
    version >= 117
      ? [65_530 - code, code]
      : version > 110
        ? [code - 251, code]
        : ['bilfd'.indexOf(String.fromCharCode(code)), code - 127];
  if (number in NUMBERS) return NUMBERS[number];
  if (width < 1 || width > 2045) throw new Error(`a variable has the type ${code}`);
  return width;
}

function readBareHeader(cursor: Cursor) {
  const [version, order] = cursor.bytes(4);
  cursor.isLittle = order === 2;
  const [columns, rows] = [cursor.number('u2'), cursor.number('u4')];
  // The data's label and the time.
  cursor.bytes(81 + 18);
  return { version, columns, rows };
}

function readTaggedHeader(cursor: Cursor) {
  const version = Number(plain(cursor.bytes(3)));
  if (![117, 118, 119].includes(version)) throw new ProblemError('stataVersion', { version });
  pass(cursor, '</release><byteorder>');
  cursor.isLittle = plain(cursor.bytes(3)) === 'LSF';
  pass(cursor, '</byteorder><K>');
  const columns = cursor.number(version === 119 ? 'u4' : 'u2');
  pass(cursor, '</K><N>');
  const rows = cursor.number(version === 117 ? 'u4' : 'u8');
  pass(cursor, '</N><label>');
  cursor.bytes(cursor.number(version === 117 ? 'u1' : 'u2'));
  pass(cursor, '</label><timestamp>');
  cursor.bytes(cursor.number('u1'));
  pass(cursor, '</timestamp></header><map>');
  // Stata 13 wrote a wrong place into this map, so the parts are read in turn.
  cursor.bytes(14 * 8);
  pass(cursor, '</map>');
  return { version, columns, rows };
}

/** Leaves the cursor at the first row. */
export function readDictionary(cursor: Cursor) {
  const isTagged = cursor.takes('<stata_dta><header><release>');
  const { version, columns, rows } = (isTagged ? readTaggedHeader : readBareHeader)(cursor);
  checkColumns(columns);
  function part<Item>(tag: string, read: () => Item, count = columns): Item[] {
    if (isTagged) pass(cursor, `<${tag}>`);
    const items = cursor.list(count, read);
    if (isTagged) pass(cursor, `</${tag}>`);
    return items;
  }
  const field = (size: number) => () => beforeZero(cursor.bytes(size));
  const codes = part('variable_types', () => cursor.number(isTagged ? 'u2' : 'u1'));
  const types = codes.map((code) => storageOf(code, version));
  const names = part('varnames', field(nameBytes(version)));
  part('sortlist', field(version === 119 ? 4 : 2), columns + 1);
  const formats = part('formats', field(version >= 118 ? 57 : version >= 114 ? 49 : 12)).map(plain);
  const labelNames = part('value_label_names', field(nameBytes(version))).map(plain);
  const descriptions = part('variable_labels', field(version >= 118 ? 321 : 81));

  if (isTagged) {
    pass(cursor, '<characteristics>');
    for (; cursor.takes('<ch>'); pass(cursor, '</ch>')) cursor.bytes(cursor.number('u4'));
    pass(cursor, '</characteristics><data>');
  } else {
    while (cursor.number('u1') > 0) cursor.bytes(cursor.number('u4'));
    cursor.bytes(4);
  }
  return { version, rows, types, names, formats, labelNames, descriptions };
}

function readLabelSet(cursor: Cursor, version: number): [string, [number, Buffer][]] {
  cursor.bytes(4);
  const name = plain(cursor.bytes(nameBytes(version) + 3));
  const [count, length] = [cursor.number('u4'), cursor.number('u4')];
  const starts = cursor.list(count, () => cursor.number('u4'));
  const codes = cursor.list(count, () => cursor.number('i4'));
  const text = cursor.bytes(length);
  return [name, codes.map((code, at) => [code, beforeZero(text.subarray(starts[at]))])];
}

/** The long strings by their keys, and the sets of value labels by their names. */
export function readTrailer(cursor: Cursor, version: number) {
  const longStrings = new Map<string, Buffer>([['0,0', Buffer.alloc(0)]]);
  const sets = [];
  if (version >= 117) {
    pass(cursor, '</data><strls>');
    while (cursor.takes('GSO')) {
      const key = [cursor.number('u4'), cursor.number(version === 117 ? 'u4' : 'u8')].join();
      cursor.bytes(1);
      longStrings.set(key, cursor.bytes(cursor.number('u4')));
    }
    pass(cursor, '</strls><value_labels>');
    for (; cursor.takes('<lbl>'); pass(cursor, '</lbl>')) sets.push(readLabelSet(cursor, version));
    pass(cursor, '</value_labels>');
  } else while (cursor.has(1)) sets.push(readLabelSet(cursor, version));
  return { longStrings, labels: new Map(sets) };
}
