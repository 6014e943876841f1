// Each kind of case writes a bad file into a folder, and gives the command that reads it.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { parquetWriteBuffer } from 'hyparquet-writer';
import iconv from 'iconv-lite';
import { COMMON_ENCODINGS, DELIMITERS } from '#shared/table/settings';
import { storedBytes } from '#engine/io/stored/stored-file';
import { damageBytes, damageJson, damageMarkup, ODD_TEXTS } from './damage';
import type { Dice } from './dice';

type Case = (dice: Dice, folder: string) => string[] | Promise<string[]>;

const fixture = (name: string) => join('test', 'fixtures', name);
const TWO_BLOCKS = 3_200_000;
const TRAINING = fixture('stored/training.csv');
const workbook = (dice: Dice) => readFileSync(fixture(dice.pick(['trial.xlsx', 'untidy.xlsx'])));

function dataset(dice: Dice, names: RegExp): Buffer {
  const found = readdirSync(fixture('datasets')).filter((name) => names.test(name));
  return readFileSync(fixture(`datasets/${dice.pick(found.sort())}`));
}

function randomText(dice: Dice): string {
  const [rows, columns] = [dice.pick([3, 8, 40]), dice.pick([2, 5, 12])].map(
    (most) => 1 + dice.below(most),
  );
  const [oddity, delimiter] = [dice.pick([2, 10, 100]), dice.pick([',', ';', '\t', '|', '   '])];
  const line = (cell: (column: number) => unknown) =>
    Array.from({ length: dice.oneIn(4 * oddity) ? dice.below(2 * columns) : columns }, (_, at) =>
      dice.oneIn(oddity) ? dice.pick(ODD_TEXTS) : cell(at),
    ).join(delimiter);
  const most = dice.pick([2, 1000]);
  return [
    ...(dice.oneIn(4) ? ['A title', ''] : []),
    ...(dice.oneIn(4) ? [] : [line((column) => `x${column}`)]),
    ...Array.from({ length: rows }, () => line(() => dice.below(most) / 4)),
    ...(dice.oneIn(4) ? ['', 'Source: made up'] : []),
  ].join(dice.pick(['\n', '\r\n', '\r']));
}

function randomParquet(dice: Dice): Uint8Array {
  const length = dice.below(20);
  const columnData = Array.from({ length: 1 + dice.below(4) }, (_, column) => {
    const [type, cell] = dice.pick<[string, () => unknown]>([
      ['DOUBLE', () => (dice.oneIn(9) ? Number(dice.pick(ODD_TEXTS)) : dice.below(99))],
      ['INT64', () => BigInt(dice.below(99)) ** BigInt(dice.below(9))],
      ['STRING', () => dice.pick(ODD_TEXTS)],
      ['BOOLEAN', () => dice.oneIn(2)],
    ]);
    const data = Array.from({ length }, () => (dice.oneIn(9) ? null : cell()));
    return { name: `${dice.oneIn(4) ? dice.pick(ODD_TEXTS) : 'x'}${column}`, type, data };
  });
  const codec = dice.pick(['SNAPPY', 'UNCOMPRESSED']);
  return new Uint8Array(
    parquetWriteBuffer({ columnData, codec, rowGroupSize: 8, pageSize: dice.pick([24, 4096]) }),
  );
}

function damagedWithin(archive: Uint8Array, dice: Dice): Uint8Array {
  const parts = unzipSync(archive);
  const name = dice.pick(
    Object.keys(parts).filter((part) => /^(?:xl\/(?!theme)|content)/.test(part)),
  );
  if (dice.oneIn(20)) delete parts[name];
  else parts[name] = strToU8(damageMarkup(strFromU8(parts[name]), dice));
  return zipSync(parts, { level: 1 });
}

const TO_SCREEN = ['-o', '-'];

function commandOn(path: string, dice: Dice): string[] {
  const [command, ...flags] = dice.pick([
    ['inspect'],
    ['inspect', '--json'],
    ['fit', '--diagnostics'],
    ['fit', '--json', '--rotate', 'varimax'],
    ['reduce', '--diagnostics', ...TO_SCREEN],
    ['reconstruct', '--missing', 'mean', ...TO_SCREEN],
    ['compare', '-k', '1'],
  ]);
  return [command, path, ...flags];
}

const readingFlags = (dice: Dice): string[] =>
  [
    ['--delimiter', dice.pick(DELIMITERS)],
    ['--decimal', dice.pick(['.', ','])],
    ['--encoding', dice.pick(COMMON_ENCODINGS)],
    dice.pick([['--no-header'], ['--header-row', `${1 + dice.below(6)}`]]),
    ['--transpose'],
    ['--na', '0'],
    ['--skip-hidden-rows'],
  ].flatMap((flag) => (dice.oneIn(8) ? flag : []));

const table =
  (contentOf: (dice: Dice) => string | Uint8Array): Case =>
  (dice, folder) => {
    writeFileSync(join(folder, 'table'), contentOf(dice));
    return [...commandOn(join(folder, 'table'), dice), ...readingFlags(dice)];
  };

/** Entries that the fixtures leave empty. */
const VARIANTS = {
  model: () => [
    { fill: [10, 40, 4900, 7, 89], constants: [{ name: 'same', position: 2, value: 5 }] },
    { scores: 'whitened', newRowQ: null, missingMarkers: ['-999'], ignored: ['id'] },
    { scores: 'uncentred', rotation: [0, 1].map((row) => [row, 1 - row]) },
  ],
  project: ({ setup }) => [
    { source: { name: 'Pasted cells', text: readFileSync(TRAINING, 'utf8') } },
    ...[
      { holdout: { column: 'yield', value: '1' }, keep: { variance: 0.9 } },
      { reading: { headerRow: 1, footerRows: 1, encoding: 'utf-8', transpose: false } },
    ].map((change) => ({ setup: { ...setup, leftOut: [], ...change } })),
    ...[2 ** 30, 2 ** 33].map((rows) => ({ rows, setup: { ...setup, leftOut: [[1, rows]] } })),
  ],
};

/** Most of these get a new checksum, which lets the damage through to the code behind it. */
async function writeDamaged(kind: 'model' | 'project', name: string, dice: Dice, folder: string) {
  const [bytes, path] = [readFileSync(fixture(`stored/${name}`)), join(folder, name)];
  if (dice.oneIn(4)) writeFileSync(path, damageBytes(bytes, dice));
  else {
    const envelope = ['format', 'version', 'checksum'];
    const whole = JSON.parse(bytes.toString(), (key, value) =>
      envelope.includes(key) ? undefined : value,
    );
    const content = { ...whole, ...dice.pick([{}, ...VARIANTS[kind](whole)]) };
    const damaged = dice.repeat(content, (value) => damageJson(value, dice)) ?? {};
    writeFileSync(path, storedBytes(kind, JSON.parse(bytes.toString()).version, damaged));
  }
  return path;
}

export const CASES: Record<string, Case> = {
  text: table(randomText),
  bytes: table((dice) => {
    const short = `${randomText(dice)}\n`;
    const text = dice.oneIn(100) ? short.padEnd(TWO_BLOCKS, short) : short;
    return damageBytes(iconv.encode(text, dice.pick(['utf8', 'utf16', 'gb18030'])), dice);
  }),
  gzip: table((dice) => {
    const packed = gzipSync(dice.oneIn(4) ? workbook(dice) : randomText(dice));
    return dice.oneIn(3) ? packed : damageBytes(packed, dice);
  }),
  workbook: table((dice) =>
    dice.oneIn(4) ? damageBytes(workbook(dice), dice) : damagedWithin(workbook(dice), dice),
  ),
  parquet: table((dice) => {
    const name = dice.pick(['trial.parquet', 'times.parquet', 'lists.parquet', '', '']);
    const bytes = name ? readFileSync(fixture(name)) : randomParquet(dice);
    return !name && dice.oneIn(3) ? bytes : damageBytes(bytes, dice);
  }),
  spss: table((dice) => damageBytes(dataset(dice, /sav$/), dice)),
  stata: table((dice) => damageBytes(dataset(dice, /dta$/), dice)),
  arff: table((dice) => damageBytes(dataset(dice, /arff$/), dice)),
  xls: table((dice) => damageBytes(dataset(dice, /xls$/), dice)),
  ods: table((dice) => damagedWithin(dataset(dice, /ods$/), dice)),
  numpy: table((dice) =>
    damageBytes(dice.pick(Object.values(unzipSync(dataset(dice, /npz$/)))), dice),
  ),
  zip: table((dice) => {
    const members = { 'a.csv': strToU8(randomText(dice)), 'b/c': dataset(dice, /./) };
    return damageBytes(zipSync(dice.oneIn(2) ? members : { c: members['b/c'] }), dice);
  }),
  async model(dice, folder) {
    const model = await writeDamaged('model', 'version-1.model.json', dice, folder);
    const scores = join(folder, 'scores.csv');
    writeFileSync(scores, 'PC1,PC2\n1.5,2\n-3,0.5\n');
    const rows = dice.pick([TRAINING, fixture('stored/new-rows.csv'), scores]);
    const flags = dice.pick([[], ['--rebuild'], ['--diagnostics'], ['--json']]);
    return ['apply', model, rows, '-o', join(folder, 'out.csv'), ...flags];
  },
  async project(dice, folder) {
    copyFileSync(TRAINING, join(folder, 'training.csv'));
    return commandOn(await writeDamaged('project', 'version-1.scree', dice, folder), dice);
  },
};
