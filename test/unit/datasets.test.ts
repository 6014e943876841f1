// The fixtures come from other programs: see test/fixtures/datasets/write.py.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { goneColumnNotes, rolesOf } from '#shared/protocol/roles-by-name';
import { readRange } from '#engine/runtime/blocks/byte-source';
import { fixture } from '../support';
import { exported, failure, fit, read } from './tables';

const file = (name) => readFileSync(fixture(`datasets/${name}`));
const zip = (members) => Buffer.from(zipSync(members));
const ESSAY = Array.from({ length: 150 }, (_, at) => `${at}é`).join(' ');
const byName = (names, rows) =>
  Object.fromEntries(names.map((name, at) => [name, rows.map((row) => row[at])]));
/** With one field of four bytes changed. */
const patched = (bytes, at, value) => {
  const copy = Buffer.from(bytes);
  copy.writeInt32LE(value, at);
  return copy;
};

describe('an SPSS file', () => {
  test.each(['plain.sav', 'coded.sav', 'zlib.zsav'])('%s gives its values', async (name) => {
    const { names, cells, notes, table } = await read(file(name));
    expect(byName(names, cells())).toEqual({
      region: ['Süd', 'North', 'Süd', ''],
      schooling: ['Some', 'Much', 'Much', 'Some'],
      q1: ['1', '3', '2', '3'],
      q2: ['2', '3', '1', '1'],
      q3: ['3', '1', '2', '2'],
      household_income: ['1234.5', '', '0.30000000000000004', ''],
      größe: ['-1.5', '', '151', '152'],
      postcode: ['01067', '80331', '', '20095'],
      essay: [expect.stringContaining(ESSAY.slice(0, 100)), '', 'a "b"\tc', '身高'],
      born: ['2024-03-01', '1955-12-31', '', '2000-02-29'],
      seen: [...Array(3).fill('2024-03-01 12:30:15'), ''],
      took: ['01:02:03', '01:02:03', '01:02:03', ''],
    });
    expect(notes.userMissing).toContain('4 values in region, household_income');
    expect(table.columns[6].description).toBe('身高 (cm)');
  });

  test('keeps ratings as features, and exports a nominal variable as its words', async () => {
    const { roles } = await read(file('coded.sav'));
    expect(roles).toMatchObject({
      region: 'label',
      postcode: 'label',
      schooling: 'feature',
      q1: 'feature',
    });
    const { text } = await exported(await fit(file('coded.sav'), { missing: 'mean' }));
    expect(text).toContain(`\nSüd,01067,${ESSAY},`);
  });

  test('gives the codes of a label that is made a feature, or transposed', async () => {
    const { values } = await read(file('coded.sav'));
    expect(values().map(([region]) => region)).toEqual([2, 1, 2, NaN]);
    const { cells } = await read(file('coded.sav'), { transpose: true });
    expect(cells().flat()).not.toContain('Much');
  });

  test('that holds fewer cases than it declares is refused', async () => {
    expect(await failure(read(patched(file('coded.sav'), 80, 2e9)))).toContain('holds 4 of its');
    expect((await read(patched(file('coded.sav'), 80, -1))).table.rows).toBe(4);
  });

  test('that weights its cases says so', async () => {
    const { notes } = await read(patched(file('plain.sav'), 76, 2));
    expect(notes.weightsIgnored).toContain('“schooling”');
  });
});

describe('a Stata file', () => {
  test.each(['114', '114-big', '117', '118', '118-big', '119-big'])(
    '%s gives its values',
    async (name) => {
      const { names, cells, table } = await read(file(`${name}.dta`));
      const essay = expect.stringContaining(ESSAY.slice(0, 100));
      expect(byName(names, cells())).toEqual({
        region: ['Süd', 'North', 'Süd', 'North'],
        small: ['-127', '100', '3', '4'],
        medium: ['-32767', '32740', '3', '4'],
        large: ['-2147483647', '2147483620', '3', '4'],
        single: ['0.5', '', '-2.25', '4'],
        income: ['1234.5', '', '0.30000000000000004', '-1e+300'],
        name: ['Zoë', '', 'b', 'c'],
        born: ['2024-03-01', '1955-12-31', '', '2000-02-29'],
        seen: Array(4).fill('2024-03-01 12:30:15'),
        quarter: ['2024-01-01', '1955-10-01', '', '2000-01-01'],
        ...(!name.startsWith('114') && { essay: [essay, '', 'x', essay] }),
      });
      expect(table.columns[5].description).toBe('Income in £');
      expect(table.columns[0].reason).toBe('classCode');
    },
  );

  test('as R writes it gives its values', async () => {
    expect((await read(file('110.dta'))).cells()).toEqual([
      ['1', '0.5', 'a', 'x'],
      ['', '2', 'bc', 'y'],
      ['3', '', 'd', 'x'],
    ]);
  });

  test('has gaps for .a to .z', async () => {
    const { values } = await read(file('113.dta'));
    expect(values().flat()).toEqual([1.5, 4, NaN, 6, 3, 5, NaN, 9]);
  });

  test('that declares more rows than it holds is refused', async () => {
    expect(await failure(read(patched(file('114.dta'), 6, 2e9)))).toContain('too short');
  });
});

describe('a NumPy array', () => {
  const arrays = unzipSync(file('arrays.npz'));
  const array = (name) => Buffer.from(arrays[`${name}.npy`]);

  test('gives the same numbers in every type and byte order', async () => {
    const names = Object.keys(arrays).filter((name) => name.includes('-'));
    expect(names).toHaveLength(22);
    for (const name of names) {
      const sign = name.includes('-u') ? 1 : -1;
      const { values } = await read(Buffer.from(arrays[name]));
      expect(values().flat(), name).toEqual([1, 2, 3, 4, 6, 100].map((one) => sign * one));
    }
  });

  test('in Fortran order keeps its rows', async () => {
    const { names, values } = await read(file('arrays.npz'), { sheet: 'fortran.npy' });
    expect(names).toEqual(['V1', 'V2', 'V3']);
    expect(values()).toEqual([
      [0.125, 0.25, 0.375],
      [0.5, 0.75, 12.5],
    ]);
  });

  test.each([
    ['has 1 dimension, with the shape (4)', array('flat')],
    ['has 3 dimensions, with the shape (2, 3, 4)', array('cube')],
    ['Python objects', array('objects')],
    ['the type c16', array('complex')],
    ['holds records', array('records')],
    ['not that of 2 × 3', array('fortran').subarray(0, -1)],
    ['pickle', Buffer.from('80049505', 'hex')],
  ])('is refused: %s', async (message, bytes) => {
    expect(await failure(read(bytes))).toContain(message);
  });
});

describe('an ARFF file', () => {
  const text = file('weather.arff').toString();

  test.each(['\n', '\r\n', '\r'])(
    'gives dense and sparse rows, with lines ended by %j',
    async (end) => {
      const { roles, cells, notes } = await read(text.replaceAll('\n', end));
      expect(cells()).toEqual([
        ['1.5', '2', '1', "it's 50%, wet", '2024-03-01'],
        ['', '4', '2', '?', '2024-03-02'],
        ['7.25', '0', '3', 'a b', ''],
        ['0', '9', '2', '', ''],
      ]);
      expect(roles).toMatchObject({ 'wind speed': 'feature', rain: 'feature', station: 'label' });
      expect(notes.weightsIgnored).toBeDefined();
    },
  );

  test.each(['1,2,1', "1,2,1,'open,x", '{5 1}'])('names the line of the row %s', async (row) => {
    expect(await failure(read(`${text}${row}\n`))).toContain('Line 16 ');
  });
});

describe.each(['trial.xls', 'trial.ods'])('%s', (name) => {
  test('opens at its first visible table, with stored values', async () => {
    const { preview, names, cells } = await read(file(name));
    expect(preview).toMatchObject({
      sheets: ['Read me', 'Secret', 'Plots'],
      sheet: 'Plots',
      hiddenRows: 1,
    });
    expect(names).toEqual(['plot', 'sown', 'height', 'yield']);
    expect(cells().slice(0, 3)).toEqual([
      ['007', '2024-03-01', '1.234', '0.30000000000000004'],
      ['hid', '2024-03-01', '50', '50'],
      ['身高  <&>', '2000-02-29', '2', '2'],
    ]);
  });

  test('leaves out hidden rows on request, and still numbers rows as the sheet does', async () => {
    const { cells, table } = await read(file(name), { skipHiddenRows: true });
    expect(cells().map(([plot]) => plot)).toEqual(['007', '身高  <&>', 'd', 'e']);
    expect(table.profile.words.get(3).first[0]).toMatchObject({ line: 5, text: 'lots' });
  });
});

test('an .xls gives texts that are continued over several records', async () => {
  const { table } = await read(file('trial.xls'), {
    sheet: 'Read me',
    headerRow: 1,
    footerRows: 0,
  });
  expect(readRange(table.source, 0, Infinity).toString()).toBe(
    `text\n${'é'.repeat(9000)}\n${'高'.repeat(5000)}\nend\n`,
  );
});

test('rows that a filter hides draw a warning, whose remedy leaves them out', async () => {
  const bytes = readFileSync(fixture('cases/rows_hidden_by_filter.xlsx'));
  const { table, notes } = await read(bytes);
  expect(notes.hiddenRows).toContain('6 rows are hidden');
  const { remedy } = table.notes.find(({ code }) => code === 'hiddenRows');
  expect((await read(bytes, remedy.reading)).table.rows).toBe(table.rows - 6);
});

test('an .ods whose repeats make a vast table is refused', async () => {
  const parts = unzipSync(file('trial.ods'));
  const content = strFromU8(parts['content.xml']).replaceAll(
    'table:number-columns-repeated="16384"',
    'table:number-columns-repeated="100" office:value-type="float" office:value="1"',
  );
  const bomb = zip({ ...parts, 'content.xml': strToU8(content) });
  expect(await failure(read(bomb))).toContain('limit of 5,000,000 cells');
});

describe('a zip archive', () => {
  const archive = zip({
    'study/': new Uint8Array(),
    'study/README.txt': strToU8('About the study. '.repeat(999)),
    'study/small.csv.gz': gzipSync('a,b\n1,2\n4,3\n'),
    'study/survey.sav': file('plain.sav'),
    'study/trial.ods': file('trial.ods'),
    'study/paper.pdf': strToU8('%PDF-'),
    'study/.DS_Store': strToU8('x'),
    '__MACOSX/study/._survey.sav': strToU8('x'),
  });

  test('offers its files as sheets, and opens at the largest table', async () => {
    const { preview, notes } = await read(archive);
    expect(preview.sheets).toEqual(
      ['README.txt', 'small.csv.gz', 'survey.sav', 'trial.ods'].map((name) => `study/${name}`),
    );
    expect(preview).toMatchObject({ form: 'spss', sheet: 'study/survey.sav' });
    expect(notes.memberChosen).toContain('study/survey.sav');
  });

  test('opens a member by its own name, and a sheet within a member by its path', async () => {
    expect((await read(archive, { sheet: 'small.csv.gz' })).names).toEqual(['a', 'b']);
    const { preview } = await read(archive, { sheet: 'study/trial.ods' });
    expect(preview.sheet).toBe('study/trial.ods/Plots');
    expect(preview.sheets).toContain('study/trial.ods/Secret');
    const { values } = await read(archive, { sheet: 'study/trial.ods/Secret' });
    expect(values().flat()).toEqual([0, 1, 2]);
    for (const sheet of ['other.csv', 'study/survey.sav/Plots', 'study/trial.ods/Other'])
      expect(await failure(read(archive, { sheet }))).toContain('There is no sheet');
  });

  test('is refused if it is locked, declares a vast member, or holds only archives', async () => {
    const small = zip({ 'a.csv': strToU8('a,b\n1,2\n4,3\n') });
    const entry = small.indexOf('PK\x01\x02');
    expect(await failure(read(patched(small, entry + 8, 0x80001)))).toContain('password');
    expect(await failure(read(patched(small, entry + 24, 2e9)))).toContain('limit of 1 GB');
    const nested = [1, 2, 3, 4, 5].reduce((inner) => zip({ 'a.zip': inner }), small);
    expect(await failure(read(nested))).toContain('no table');
  });
});

test('the name of a Parquet list stands for its items', async () => {
  const { columns } = (await read(readFileSync(fixture('cases/list_column.parquet')))).table;
  const roles = new Map([
    ['embedding', 'ignored'],
    ['embedding_2', 'feature'],
  ]);
  const items = columns.filter(({ name }) => name.startsWith('embedding'));
  expect(rolesOf(items, roles)).toEqual(['ignored', 'feature', 'ignored', 'ignored', 'ignored']);
  expect(goneColumnNotes(columns, { roles, holdout: null })).toEqual([]);
});
