import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { fixture, randomRows } from '../support';
import { failure, fit, notesByCode, read } from './tables';

const WORKBOOK = readFileSync(fixture('trial.xlsx'));
const UNTIDY = readFileSync(fixture('untidy.xlsx'));
const PARQUET = readFileSync(fixture('trial.parquet'));

test('random tables in random forms are read back', async () => {
  const forms = fc.record({
    rows: fc.integer({ min: 3, max: 40 }),
    columns: fc.integer({ min: 2, max: 8 }),
    seed: fc.nat(),
    delimiter: fc.constantFrom(',', ';', '\t', '|', '   '),
    mark: fc.constantFrom('.', ','),
    spelling: fc.constantFrom('plain', 'grouped', 'percent', 'currency', 'exponent', 'minus'),
    marker: fc.constantFrom('NA', '?', 'n/a', '#N/A', '--'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    encoding: fc.constantFrom('utf8', 'utf-16le', 'utf-16be'),
    above: fc.constantFrom(
      [],
      ['Results of the trial that was held in the spring of last year', ''],
      ['# logged at noon', '# by the station at the top of the hill to the north of town'],
    ),
    below: fc.constantFrom([], ['', ''], ['', 'Source: made up']),
    hasHeader: fc.boolean(),
    hasLabel: fc.boolean(),
    quotes: fc.boolean(),
    trailing: fc.boolean(),
    gzip: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(forms, async (form) => {
      const { delimiter, mark, hasLabel } = form;
      const numbers = randomRows(form.rows, form.columns, form.seed).map((row) =>
        row.map((value) => Number((value * 900).toFixed(2)) + 0),
      );
      numbers[1][1] = NaN;
      const spell = {
        plain: (value) => value.toFixed(2),
        grouped: (value) => value.toLocaleString('en', { minimumFractionDigits: 2 }),
        percent: (value) => `${value.toFixed(2)}%`,
        currency: (value) => `€${value.toFixed(2)}`,
        exponent: (value) => value.toExponential(7),
        minus: (value) => value.toFixed(2).replace('-', '−'),
      }[form.spelling];
      const written = (value) =>
        Number.isNaN(value)
          ? form.marker
          : spell(value).replace(/[.,]/g, (sign) =>
              mark === '.' ? sign : { '.': ',', ',': '.' }[sign],
            );
      const names = [
        ...(hasLabel ? ['名字'] : []),
        ...numbers[0].map((_, column) => `größe_${column}`),
      ];
      const grid = numbers.map((row, index) => [
        ...(hasLabel ? [`é${index}`] : []),
        ...row.map(written),
      ]);
      const lines = [...(form.hasHeader ? [names] : []), ...grid].map(
        (cells) =>
          Papa.unparse([cells], { delimiter, quotes: form.quotes }) +
          (form.trailing ? delimiter : ''),
      );
      const text = [...form.above, ...lines, ...form.below].join(form.newline);
      const bytes = iconv.encode(text, form.encoding, { addBOM: form.encoding !== 'utf8' });

      const found = await read(form.gzip ? gzipSync(bytes) : bytes);
      expect(found.names).toEqual(
        form.hasHeader ? names : names.map((_, column) => `V${column + 1}`),
      );
      expect(found.values()).toEqual(numbers.map((row) => (hasLabel ? [NaN, ...row] : row)));
      expect(found.cells()).toEqual(grid);
    }),
    { seed: 4, numRuns: 400 },
  );
});

describe('encodings', () => {
  const tableOf = (names) =>
    `${['name', 'a', 'b']}\n${names.map((name, row) => [name, row * 1.5, 9 - row ** 2]).join('\n')}\n`;
  const firstCells = ({ cells }) => cells().map(([name]) => name);

  test.each([
    ['windows-1252', ['Société Générale', 'Crédit à l’été', 'Müller', 'José']],
    ['windows-1252', ['µg', 'x']],
    ['windows-1252', ['20 °C', 'x']],
    ['windows-1252', ['Größe', 'año']],
    ['windows-1252', ['£12', '£900']],
    ['windows-1252', ['1\u00a0234', '12\u00a0345']],
    ['windows-1251', ['рост', 'вес']],
    ['gbk', ['北京市', '天津市', '河北省', '山西省', '内蒙古自治区', '中国的地区生产总值']],
    ['shift_jis', ['とうきょうのデータ', 'おおさかのデータ', 'これはテストです']],
  ])('%s is recognised, with a note', async (encoding, names) => {
    const found = await read(iconv.encode(tableOf(names), encoding));
    expect(firstCells(found)).toEqual(names);
    expect(found.notes).toHaveProperty('encodingGuessed');
  });

  test('UTF-16 without a mark asks for the user’s choice, and obeys it', async () => {
    const bytes = iconv.encode(tableOf(['x', 'y']), 'utf-16le');
    expect(await failure(read(bytes))).toContain('UTF-16LE');
    expect(firstCells(await read(bytes, { encoding: 'UTF-16LE' }))).toEqual(['x', 'y']);
  });

  test('a wrong choice is pointed out', async () => {
    const { notes } = await read(Buffer.from(tableOf(['é', 'y']), 'latin1'), { encoding: 'utf-8' });
    expect(notes.unreadableCharacters).toMatch(/^1 character/);
  });
});

describe('a workbook', () => {
  test('opens at its first table, with dates as dates and numbers exact', async () => {
    const { preview, names, cells, values } = await read(WORKBOOK);
    expect(preview).toMatchObject({
      sheets: ['Read me', 'Plots', 'Soil'],
      sheet: 'Plots',
      headerRow: 3,
    });
    expect(names.slice(-4)).toEqual(['plot', 'sown', 'height', 'yield']);
    expect(cells()[0].slice(-4, -2)).toEqual(['007', '2024-03-01']);
    expect(values().map((row) => row.slice(-2))).toEqual([
      [1.234, 0.3],
      [2.125, NaN],
      [NaN, 1e-7],
      [4.375, 2.5],
      [5.625, 8],
    ]);
  });

  test('passes over a hidden sheet, and keeps times to the second', async () => {
    const { preview, cells } = await read(UNTIDY);
    expect(preview.sheet).toBe('Typed');
    expect(cells().map((row) => row.slice(0, 2))).toEqual(
      ['08', '09', '10', '11'].map((hour) => [`2024-03-01 ${hour}:10:00`, `${hour}:10:00`]),
    );
    expect((await read(UNTIDY, { sheet: 'Lists' })).values()[1]).toEqual([3, 4]);
  });

  test('keeps its stored numbers beside text with decimal commas', async () => {
    const column = ({ values }, index) => values().map((row) => row[index]);
    const guessed = await read(UNTIDY);
    expect(column(guessed, 2)).toEqual([70.125, NaN, NaN, 8.375]);
    expect(column(guessed, 3)).toEqual([0.25, 1.25, 2.25, 3.25]);
    const { remedy } = guessed.table.notes.find(({ code }) => code === 'commasInText');
    expect(column(await read(UNTIDY, remedy.reading), 2)).toEqual([70.125, 1.5, 2.5, 8.375]);
  });

  test('refuses a sheet that a stray cell makes huge', async () => {
    expect(await failure(read(UNTIDY, { sheet: 'Stray' }))).toContain('cell XFD1048576');
  });

  test('names cells by the sheet’s rows', async () => {
    expect(notesByCode((await fit(WORKBOOK)).notes).strayWords).toContain('“lost” in row 6');
  });

  test('opens at the chosen sheet, or lists its sheets', async () => {
    expect((await read(WORKBOOK, { sheet: 'soil' })).names).toEqual(['ph', 'clay']);
    expect(await failure(read(WORKBOOK, { sheet: 'Air' }))).toContain('Read me, Plots, Soil');
  });
});

test('Parquet keeps every row and every bit, across row groups', async () => {
  const { names, cells, values } = await read(PARQUET);
  expect(names).toEqual(['day', 'site', '2023', 'count']);
  expect(cells().map(([day, site]) => `${day} ${site}`)).toEqual([
    '2024-03-01 a\tb',
    '2024-03-02 Total',
    '2024-03-03 ',
    '2024-03-04 say "x"',
    '2024-03-05 Total',
  ]);
  expect(values().map((row) => row.slice(2))).toEqual([
    [1.5, 3],
    [NaN, 1],
    [0.1 + 0.2, 4],
    [NaN, 1],
    [1e300, 2 ** 40],
  ]);
});

test('a time of day in Parquet is a label', async () => {
  const { cells, roles } = await read(readFileSync(fixture('times.parquet')));
  expect([roles.time, ...cells().map(([time]) => time)]).toEqual([
    'label',
    '08:10:00',
    '',
    '23:00:01.005',
  ]);
});

describe('a file is refused with the cause', () => {
  const MEGABYTE = 2 ** 20;
  const noise = (bytes) => createHash('shake256', { outputLength: bytes }).digest();

  function workbookClaiming(bytes) {
    const archive = Buffer.from(
      zipSync({ 'xl/large.xml': noise(3 * MEGABYTE), ...unzipSync(WORKBOOK) }),
    );
    archive.writeUInt32LE(bytes, archive.readUInt32LE(archive.length - 6) + 24);
    return archive;
  }

  test.each([
    ['empty', () => Buffer.alloc(0), 'empty'],
    ['of blank lines', () => '\n \n,,\n', 'empty'],
    ['with a header alone', () => 'a,b\n', 'no rows'],
    ['binary', () => noise(4000), 'binary file'],
    ['JSON', () => '[\n {"a": 1, "b": 2},\n {"a": 3, "b": 5}\n]', 'is JSON'],
    ['lines of JSON', () => '[1, 2, 3]\n[4, 9, 6]\n', 'is JSON'],
    ['a web page', () => '<html><table><tr><td>1,5</td></tr></table>', 'web page'],
    ['a cut .xls workbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), '.xls'],
    [
      'another zip archive',
      () => Buffer.from(zipSync({ 'a.pdf': Buffer.from('a') })),
      'finds no table',
    ],
    ['a cut workbook', () => WORKBOOK.subarray(0, 2000), 'workbook is damaged'],
    ['a cut Parquet file', () => PARQUET.subarray(0, 300), 'Parquet file is damaged'],
    ['a cut gzip file', () => gzipSync(noise(4000)).subarray(0, 900), 'gzip file is damaged'],
    [
      'with a huge cell',
      () => `a,b\n1,2\n${'x'.repeat(MEGABYTE + 1)},3\n4,5\n`,
      'line 3 is larger than the limit of 1 MB',
    ],
    ['with too many columns', () => `${'1,'.repeat(200_000)}1\n`.repeat(2), 'limit is 200,000'],
    [
      'a gzip file that unpacks to gigabytes',
      () => Buffer.concat(Array(200).fill(gzipSync('1,2\n'.repeat(4 * MEGABYTE)))),
      'limit of 1 GB',
    ],
    [
      'a workbook that unpacks to gigabytes',
      () => workbookClaiming(2000 * MEGABYTE),
      'limit of 1 GB',
    ],
  ])('when it is %s', async (_what, content, message) => {
    expect(await failure(read(content()))).toContain(message);
  });
});
