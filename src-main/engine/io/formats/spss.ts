import iconv from 'iconv-lite';
import { infoNote, warningNote } from '#shared/table/note';
import type { Reading } from '#engine/io/source/reading';
import { chunksFrom, Cursor } from './cursor';
import { datasetLines, type Variable } from './dataset';
import { textReader } from './encoding';
import { durationText } from './grid-text';
import { casesOf, SYSTEM_MISSING } from './spss-cases';
import { readDictionary, type Field } from './spss-dictionary';

/** The numbers of the print formats whose values are seconds. */
const DATE_FORMATS = [20, 22, 23, 24, 28, 29, 30, 38, 39, 41];
const TIME_FORMATS = [21, 25, 40];
const EPOCH = Date.UTC(1582, 9, 14);
/** A long string fills 255 of each 256 bytes. */
const SEGMENT = 255;

type Value = number | string;

function stringAt(bytes: Buffer, start: number, width: number): Buffer {
  if (width <= SEGMENT) return bytes.subarray(start, start + width);
  const parts = Array.from({ length: Math.ceil(width / SEGMENT) }, (_, part) =>
    stringAt(bytes, start + part * (SEGMENT + 1), SEGMENT),
  );
  return Buffer.concat(parts, width);
}

function missingTest(values: Value[], hasRange: boolean): (value: Value) => boolean {
  const [low, high] = hasRange ? values.splice(0, 2) : [NaN, NaN];
  return (value) => values.includes(value) || (value >= low && value <= high);
}

function cellOf(value: Value, format: number): unknown {
  if (typeof value === 'string') return value;
  if (!Number.isFinite(1000 * value)) return value;
  if (DATE_FORMATS.includes(format)) return new Date(EPOCH + Math.round(1000 * value));
  return TIME_FORMATS.includes(format) ? durationText(Math.round(1000 * value)) : value;
}

export function spssLines(reading: Reading): AsyncGenerator<string> {
  const { source, work, notes } = reading;
  const cursor = new Cursor(chunksFrom(source, 0, work));
  const dictionary = readDictionary(cursor);
  const { fields, rows, weight, encodings } = dictionary;
  const encoding = encodings.find((name) => iconv.encodingExists(name));
  const sample = fields.flatMap(({ name, description = name }) => [name, description]);
  const decode = textReader(reading, encoding, sample);
  const readDouble = cursor.isLittle ? 'readDoubleLE' : 'readDoubleBE';
  const valueAt = (bytes: Buffer, { width }: Field, start = 0): Value =>
    width > 0 ? decode(stringAt(bytes, start, width)).trimEnd() : bytes[readDouble](start);

  const variables = fields.map((field): Variable => {
    const { name, description, width, measure, labels } = field;
    const words = labels?.map(([code, word]) => [`${valueAt(code, field)}`, decode(word)] as const);
    return {
      name: decode(name),
      description: description && decode(description),
      kind: width > 0 ? 'names' : undefined,
      isNominal: measure ? measure === 1 : undefined,
      valueLabels: words && new Map(words),
    };
  });
  const isMissing = fields.map((field) =>
    missingTest(
      field.missing.map((bytes) => valueAt(bytes, field)),
      field.hasRange,
    ),
  );
  if (weight) notes.push(warningNote('weightsIgnored', { column: decode(weight.name) }));

  function* cells() {
    const withCodes = new Set<number>();
    let [read, count] = [0, 0];
    for (const bytes of casesOf(cursor, dictionary, reading)) {
      if (read === rows) break;
      read++;
      yield fields.map((field, at) => {
        const value = valueAt(bytes, field, field.start);
        if (value === SYSTEM_MISSING || value === '') return null;
        if (!isMissing[at](value)) return cellOf(value, field.format);
        withCodes.add(at);
        count++;
        return null;
      });
    }
    // A file that does not know its count of cases gives -1.
    if (read < rows) throw new Error(`it holds ${read} of its ${rows} cases`);
    const columns = variables.filter((_, at) => withCodes.has(at)).map(({ name }) => name);
    if (count > 0) notes.push(infoNote('userMissing', { count, columns }));
  }
  return datasetLines(reading, variables, [cells()]);
}
