// The records that stand before the cases of an SPSS system file. A case is a row of 8-byte slots.
import { LIMITS } from '#shared/table/limits';
import { Cursor } from './cursor';
import { checkColumns } from './dataset';

export const SLOT = 8;

/** Its texts and values are still bytes, because the encoding is named last. */
export interface Field {
  name: Buffer;
  description?: Buffer;
  /** Where it starts in a case. */
  start: number;
  /** 0 for a number. */
  width: number;
  format: number;
  /** 1 is nominal, 2 ordinal and 3 scale. */
  measure?: number;
  missing: Buffer[];
  /** The first two of `missing` are the ends of a range. */
  hasRange: boolean;
  labels?: [value: Buffer, word: Buffer][];
}

const RECORD = { variable: 2, labels: 3, labelled: 4, document: 6, extension: 7, end: 999 };
const EXTENSION = {
  machine: 3,
  display: 11,
  longNames: 13,
  longStrings: 14,
  encoding: 20,
  longLabels: 21,
  longMissing: 22,
};
/** A string of over 255 bytes is stored as several variables, one for each 252 of its width. */
const SEGMENT_WIDTH = 252;
const HEADER_TEXT_BYTES = 84;

const roundUp = (count: number, step: number) => Math.ceil(count / step) * step;
const keyOf = (name: Buffer) => name.toString('latin1').replace(/[ \0]+$/, '');

function readField(cursor: Cursor, start: number): Field {
  const [width, hasLabel, missingCount, format] = cursor.list(5, () => cursor.number('i4'));
  if (width < -1 || width > 255 || Math.abs(missingCount) > 3 || missingCount === -1)
    throw new Error('a variable is not valid');
  const name = cursor.bytes(SLOT);
  const length = hasLabel ? cursor.number('u4') : 0;
  const description = cursor.bytes(roundUp(length, 4)).subarray(0, length);
  const missing = cursor.list(Math.abs(missingCount), () => cursor.bytes(SLOT));
  const hasRange = missingCount < 0;
  return { name, description, start, width, format: (format >> 16) & 255, missing, hasRange };
}

function readLabels(cursor: Cursor, slots: Field[]): void {
  const labels = cursor.list(cursor.number('u4'), (): [Buffer, Buffer] => {
    const [value, length] = [cursor.bytes(SLOT), cursor.number('u1')];
    return [value, cursor.bytes(roundUp(length + 1, SLOT) - 1).subarray(0, length)];
  });
  if (cursor.number('i4') !== RECORD.labelled) throw new Error('value labels have no variable');
  for (const slot of cursor.list(cursor.number('u4'), () => cursor.number('u4'))) {
    if (!(slot - 1 in slots)) throw new Error('value labels have no variable');
    slots[slot - 1].labels = labels;
  }
}

/** Leaves the cursor at the first case. */
export function readDictionary(cursor: Cursor) {
  cursor.bytes(64);
  cursor.isLittle = cursor.bytes(4)[0] > 0;
  const [, compression, weightSlot, rows] = cursor.list(4, () => cursor.number('i4'));
  const bias = cursor.number('f8');
  cursor.bytes(HEADER_TEXT_BYTES);

  const slots: Field[] = [];
  const extensions = new Map<number, Buffer>();
  for (let type; (type = cursor.number('i4')) !== RECORD.end;) {
    if (type === RECORD.variable) slots.push(readField(cursor, SLOT * slots.length));
    else if (type === RECORD.labels) readLabels(cursor, slots);
    else if (type === RECORD.document) cursor.bytes(80 * cursor.number('u4'));
    else if (type === RECORD.extension)
      extensions.set(cursor.number('i4'), cursor.bytes(cursor.number('u4') * cursor.number('u4')));
    else throw new Error(`a record has the type ${type}`);
    if (SLOT * slots.length > LIMITS.rowBytes) checkColumns(slots.length);
  }
  cursor.bytes(4);

  const extension = (name: keyof typeof EXTENSION) =>
    extensions.get(EXTENSION[name]) ?? Buffer.alloc(0);
  const within = (name: keyof typeof EXTENSION) =>
    new Cursor([extension(name)].values(), cursor.isLittle);
  const numbers = (name: keyof typeof EXTENSION, part = within(name)) =>
    part.list(extension(name).length >> 2, () => part.number('i4'));

  const segments = slots.filter(({ width }) => width >= 0);
  const display = numbers('display');
  const step = display.length / segments.length;
  if (step === 2 || step === 3) segments.forEach((one, at) => (one.measure = display[step * at]));
  const fields = joinSegments(segments, pairsIn(extension('longStrings')));
  checkColumns(fields.length);
  const longNames = pairsIn(extension('longNames'));
  for (const field of fields)
    field.name = Buffer.from(longNames.get(keyOf(field.name)) ?? keyOf(field.name), 'latin1');
  addToLongStrings(fields, within('longLabels'), within('longMissing'));

  const encodings = [keyOf(extension('encoding')), codePageName(numbers('machine').at(7))];
  const weight = slots[weightSlot - 1] as Field | undefined;
  return { fields, caseBytes: SLOT * slots.length, compression, bias, rows, weight, encodings };
}

/** Old releases wrote 2 or 3, whatever the encoding was. */
const codePageName = (page = 0) => (page === 65_001 ? 'UTF-8' : `cp${page}`);

function pairsIn(bytes: Buffer): Map<string, string> {
  const pairs = bytes.toString('latin1').split(/[\0\t]+/);
  return new Map(pairs.map((pair) => pair.split('=', 2) as [string, string]));
}

function joinSegments(segments: Field[], widths: Map<string, string>): Field[] {
  const fields = [];
  for (let at = 0; at < segments.length;) {
    const field = segments[at];
    const width = Number(widths.get(keyOf(field.name)));
    const isLong = field.width === 255 && width > 255 && width < 2 ** 15;
    if (isLong) field.width = width;
    at += isLong ? Math.ceil(width / SEGMENT_WIDTH) : 1;
    fields.push(field);
  }
  return fields;
}

/** The value labels and the missing values of strings of over 8 bytes have records of their own. */
function addToLongStrings(fields: Field[], labels: Cursor, missing: Cursor): void {
  const byName = new Map(fields.map((field) => [keyOf(field.name), field]));
  const counted = (cursor: Cursor) => cursor.bytes(cursor.number('u4'));
  const named = (cursor: Cursor): Partial<Field> => byName.get(keyOf(counted(cursor))) ?? {};
  while (labels.has(1)) {
    const field = named(labels);
    labels.bytes(4);
    field.labels = labels.list(labels.number('u4'), () => [counted(labels), counted(labels)]);
  }
  while (missing.has(1)) {
    const field = named(missing);
    const [count, length] = [missing.number('u1'), missing.bytes(4)];
    const size = length[missing.isLittle ? 'readUInt32LE' : 'readUInt32BE']();
    // Some writers repeat the length before each value.
    field.missing = missing.list(count, () => {
      missing.takes(length.toString('latin1'));
      return missing.bytes(size);
    });
  }
}
