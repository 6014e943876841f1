// Stata's .dta, from format 110 (Stata 7, and R's default) to 119.
import { ProblemError } from '#shared/messages/problem';
import type { Reading } from '#engine/io/source/reading';
import { chunksFrom, Cursor, sizeOf } from './cursor';
import { datasetLines } from './dataset';
import { textReader } from './encoding';
import { DAY_MS } from './grid-text';
import { readDictionary, readTrailer, type Dictionary, type Storage } from './stata-dictionary';

/** From here up, the values of each type stand for `.` and `.a` to `.z`. */
const LEAST_MISSING: Record<string, number> = {
  i1: 101,
  i2: 32_741,
  i4: 2_147_483_621,
  f4: 2 ** 127,
  f8: 2 ** 1023,
};
const LETTERED_GAPS = 26;
const EPOCH = Date.UTC(1960, 0);

/** By the letter of the format. A period is given by its first day. */
const MOMENTS: Record<string, ((count: number) => number) | undefined> = {
  c: (ms) => EPOCH + ms,
  d: (days) => EPOCH + days * DAY_MS,
  w: (weeks) => Date.UTC(1960 + Math.floor(weeks / 52), 0, 1 + 7 * (((weeks % 52) + 52) % 52)),
  m: (months) => Date.UTC(1960, months),
  q: (quarters) => Date.UTC(1960, 3 * quarters),
  h: (halves) => Date.UTC(1960, 6 * halves),
};

const widthOf = (type: Storage) =>
  typeof type === 'number' ? type : type === 'strL' ? 8 : sizeOf(type);

function numberReader(data: Cursor, type: string, format: string, { version }: Dictionary) {
  const least = LEAST_MISSING[type] + (version < 113 && type[0] === 'i' ? LETTERED_GAPS : 0);
  const moment = MOMENTS[/^%-?(?:t|(?=d))(.)/.exec(format)?.[1].toLowerCase() ?? ''];
  return () => {
    const value = data.number(type);
    if (!(value < least)) return null;
    return moment ? new Date(moment(value)) : value;
  };
}

/** A long string is stored once, under the variable and the row where it first occurs. */
function longStringKey(data: Cursor, { version }: Dictionary): string {
  const first = version === 117 ? 4 : version === 118 ? 2 : 3;
  return [first, 8 - first]
    .map((size) => data.bytes(size)[data.isLittle ? 'readUIntLE' : 'readUIntBE'](0, size))
    .join();
}

export function stataLines(reading: Reading): AsyncGenerator<string> {
  const { source, work } = reading;
  const data = new Cursor(chunksFrom(source, 0, work));
  const dictionary = readDictionary(data);
  const { version, rows, types, names, formats, labelNames, descriptions } = dictionary;
  if (types.length === 0) throw new ProblemError('emptyFile');
  const end = data.position + rows * types.reduce((sum: number, type) => sum + widthOf(type), 0);
  if (end > source.size) throw new Error(`it is too short for ${rows} rows`);
  const trailer = readTrailer(new Cursor(chunksFrom(source, end), data.isLittle), version);

  const words = [...trailer.labels.values()].flatMap((set) => set.map(([, word]) => word));
  const encoding = version >= 118 ? 'UTF-8' : undefined;
  const decode = textReader(reading, encoding, [...names, ...descriptions, ...words]);
  const labels = new Map(
    [...trailer.labels].map(([name, set]) => [
      name,
      new Map(set.map(([code, word]) => [String(code), decode(word)])),
    ]),
  );
  const variables = types.map((type, at) => ({
    name: decode(names[at]),
    description: decode(descriptions[at]),
    valueLabels: labels.get(labelNames[at]),
    kind: typeof type === 'number' || type === 'strL' ? ('names' as const) : undefined,
  }));
  const readers = types.map((type, at) => {
    if (typeof type === 'number') return () => decode(data.bytes(type));
    if (type !== 'strL') return numberReader(data, type, formats[at], dictionary);
    return () => {
      const text = trailer.longStrings.get(longStringKey(data, dictionary));
      if (!text) throw new Error('a long string is missing');
      return decode(text);
    };
  });
  function* cells() {
    for (let row = 0; row < rows; row++) yield readers.map((read) => read());
  }
  return datasetLines(reading, variables, [cells()]);
}
