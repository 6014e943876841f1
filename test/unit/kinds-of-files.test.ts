// Tables as offices, laboratories and instruments write them, beside their clean twins.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { goneColumnNotes, holdoutByIndex, rolesOf } from '#shared/protocol/roles-by-name';
import { assignRoles } from '#shared/table/columns/assign-roles';
import { storedModelOf } from '#engine/export/model-file';
import { holdModel, modelIn } from '#engine/fit/apply/held-model';
import { readForModel } from '#engine/fit/apply/read-for-model';
import { fixture, randomRows } from '../support';
import { fit, notesByCode, read, work } from './tables';

const VALUES = randomRows(20, 4).map((row) => row.map((x) => (50 + x).toFixed(2)));
const rowsOf = (cells) => VALUES.map((values, at) => cells(values, at).join());
const ROWS = rowsOf((values, at) => [`Place ${String.fromCharCode(65 + at)}`, ...values]);
const HEADER = 'name,a,b,c,d';
const text = (...lines) => `${lines.flat().join('\n')}\n`;

async function warningsOn(content, options) {
  const { table } = await read(content, options);
  const notes = [...table.notes, ...assignRoles(table.columns, {}).notes];
  return notes.filter(({ level }) => level === 'warning');
}
const codesOn = async (...given) => (await warningsOn(...given)).map(({ code }) => code);

describe('rows that sum up the others', () => {
  test.each([
    ['Mean,5,6,7,8', 'SD,1,2,1,2', 'CV %,9,8,7,9'],
    ['Overall average,5,6,7,8'],
    ['1,Estimated by the office,,,', '2,Break in series,,,'],
    ['Count,20,20,20,20', 'Missing,0,1,0,0'],
    ['Mean ± SD,5 ± 1,6 ± 1,7 ± 2,8 ± 1'],
  ])('end the table from %s on', async (...footer) => {
    expect((await read(text(HEADER, ROWS, footer))).table.rows).toBe(20);
  });

  test.each([
    [[], ['Euro area,5,6,7,8', 'World,6,7,8,9']],
    [[], ['Min,5,6,7,8', 'Max,6,7,8,9']],
    [['Detection limit,0.1,1,0.5,2'], []],
    [['Total,900,800,700,600'], []],
  ])('%j above and %j below draw one warning, whose button leaves them out', async (top, end) => {
    const file = text(HEADER, top, ROWS, end);
    const [warning, ...others] = await warningsOn(file);
    expect([warning.code, others]).toEqual(['outerSummaries', []]);
    const mended = await read(file, warning.remedy.reading);
    expect(mended.cells()).toEqual((await read(text(HEADER, ROWS))).cells());
    expect(await codesOn(file, warning.remedy.reading)).toEqual([]);
  });

  test('a whole among its members is named, but not a category or a person', async () => {
    const [world, upper, lower] = ['World,5,6,7,8', ROWS.slice(0, 9), ROWS.slice(9)];
    expect((await read(text(HEADER, upper, world, lower))).notes.summaryRows).toContain('line 11');
    expect(await codesOn(text(HEADER, upper, world, lower, world))).toEqual([]);
    expect(await codesOn(text(HEADER, ROWS, 'Max,5,6,7,8'))).toEqual([]);
  });
});

test.each([
  ['(1),(2),(3),(4),(5)', 20],
  ['1,2,3,4,5', 20],
  ['Place Z,1,2,3,4', 21],
])('with %s under the header there are %i rows', async (line, rows) => {
  expect((await read(text(HEADER, line, ROWS))).table.rows).toBe(rows);
});

test('pandas names an index of two columns under a header of two levels', async () => {
  const header = [',,h,h,w,w', ',,mean,std,mean,std', 'site,year,,,,'];
  const rows = rowsOf((values, at) => [`s${at >> 1}`, 2019 + (at % 2), ...values]);
  const { names, table } = await read(text(header, rows));
  expect([names.join(), table.rows]).toEqual(['site,year,h mean,h std,w mean,w std', 20]);
});

test.each([
  ['Well,a,b,c,d', (v, at) => [100 + at * at + at, ...v], ['maybeOrdering']],
  ['Time (s),a,b,c,d', (v, at) => [at / 2, ...v], ['maybeOrdering']],
  ['dose,a,b,c,d', (v, at) => [at / 2, ...v], []],
  ['a,b,x,y', ([a, b], at) => [a, b, 181_000 + 7 * at, 333_000 - 9 * at], ['maybeCoordinates']],
  ['a,b,x,y', (v) => v, []],
  ['a,b,,key,d', ([a, b, , d], at) => [a, b, '', at < 15 ? `k,${d}` : ','], ['tableBeside']],
  ['a,b,,key,d', ([a, b, , d]) => [a, b, '', 'k', d], []],
  ['a,b,c', ([a, b, c], at) => [a, b, at === 5 ? 999.9 : c], ['maybeGapCode']],
  ['a,b,c', ([a, b, c], at) => [a, b, at === 5 ? '9.96921e+36' : c], ['maybeGapCode']],
])('columns %s, case %#', async (header, cells, codes) => {
  expect(await codesOn(text(header, rowsOf(cells)))).toEqual(codes);
});

test('a 9 above several short scales is a code, and at the end of long ones an answer', async () => {
  const survey = (top) =>
    text(
      'a,b,c,d',
      rowsOf((v, at) => v.map((_, item) => (at === item ? 9 : 1 + ((at + item) % top)))),
    );
  const [{ remedy }] = await warningsOn(survey(5));
  expect(remedy.reading).toEqual({ missingMarkers: ['9'] });
  expect(await codesOn(survey(7))).toEqual([]);
});

describe('text divided by single spaces', () => {
  const lines = VALUES.map((values) => ['Oak', ...values].join(' '));
  const spaced = (...rows) => text('name a b c d', ...rows);

  test.each(['Site 50', 'Elm 4'])('%s before a blank cell is shown, however late', async (name) => {
    const odd = `${name} 51.25 49.75 50.50`;
    expect((await read(spaced(lines, odd))).notes.narrowGaps).toContain('line 22');
    const many = Array.from({ length: 300 }, () => lines).flat();
    expect((await read(spaced(many, odd))).notes.narrowGaps).toContain('line 6002');
  });

  test('a value that happens to be whole draws no warning', async () => {
    expect(await codesOn(spaced(lines, 'Elm 50 51.25 49.75 50.50'))).toEqual([]);
  });
});

test('flags beside the values do not split the rows of a long table', async () => {
  const rows = rowsOf(([a], at) => [`s${at >> 2}`, 'wxyz'[at % 4], a, at % 3 ? 'A' : 'E']);
  const file = text('site,item,value,Flag', rows);
  const [{ remedy }] = await warningsOn(file);
  const { values, notes } = await read(file, remedy.reading);
  expect(values().flatMap((row) => row.slice(1))).toEqual(VALUES.map(([a]) => Number(a)));
  expect(notes.leftOutOfPivot).toContain('Flag');
});

test('a long table with a pair too many is still told to be long', async () => {
  const rows = rowsOf(([a], at) => [`s${at >> 2}`, 'wxyz'[at % 4], a]);
  expect(await codesOn(text('site,item,value', rows, rows[3]))).toEqual(['looksLong']);
});

test('values with a word for each code stay codes when they are pivoted', async () => {
  const file = readFileSync(fixture('datasets/coded.sav'));
  const { names, values } = await read(file);
  const annotations = names.filter((name) => !['q1', 'region', 'born'].includes(name));
  const codes = (cells) => cells.filter(Number.isFinite).sort();
  const wide = await read(file, { pivot: ['q1', 'region'], annotations });
  expect(codes(wide.values().flat())).toEqual(codes(values().map(([region]) => region)));
});

test('a first row of withheld values is no row of units', async () => {
  const file = text(HEADER, 'Avon,(D),(D),(D),(D)', ROWS, 'Zell,1,(D),3,4');
  expect((await read(file)).table.rows).toBe(22);
});

describe('samples in columns', () => {
  const alike = (values, at) =>
    values.map((value) => (5 + ((7 * at) % 20) + (value - 50) / 20).toFixed(3));

  test('are told by the symbols of genes', async () => {
    const named = (stems) =>
      text(
        'Name,liver,brain,heart,lung',
        rowsOf((v, at) => [stems[at % 3] + at, ...alike(v, at)]),
      );
    expect(await codesOn(named(['SLC', 'ZNF', 'KRT']))).toEqual(['replicatesInColumns']);
    expect(await codesOn(named(['ANN', 'BOB', 'EVE']))).toEqual([]);
  });

  test('are told by an axis in growing steps', async () => {
    const rows = rowsOf((values, at) => [(10 * 1.3 ** at).toFixed(2), ...alike(values, at)]);
    expect(await codesOn(text('Frequency,oak,ash,elm,fir', rows))).toEqual(['axisInRows']);
  });

  test('may each have an axis of their own', async () => {
    const header = ['oak,,ash,', 'Wavelength (nm),Abs,Wavelength (nm),Abs'];
    const rows = rowsOf(([a, b], at) => [400 + 2 * at, a, 400 + 2 * at, b]);
    const { cells } = await read(text(header, rows), { transpose: true });
    expect(cells().map((row) => row[0])).toEqual(['oak Abs', 'ash Abs']);
  });
});

describe('saved work that knows one row of a header', () => {
  const top = 'Price,Close,Close,Open,Open';
  const file = text(top, ',A,B,A,B', ROWS);

  test('a model finds its features, and says how', async () => {
    const trained = await fit(text(top, ROWS));
    const held = holdModel(await storedModelOf(trained, { k: 2, scores: 'centred' }, work()));
    const { table } = await readForModel(modelIn(held), { text: file }, {}, work());
    expect(table.columns.map(({ name }) => name).join()).toBe('Price,Close,Close_2,Open,Open_2');
    expect(notesByCode(table.notes).namedByLevel).toContain('“Close” is the column “Close A”');
  });

  test('roles and held-out rows find their columns', async () => {
    const { columns } = (await read(file)).table;
    const roles = new Map([['Close_2', 'ignored']]);
    const holdout = { column: 'Open', value: '1' };
    expect(rolesOf(columns, roles).join()).toBe('label,feature,ignored,feature,feature');
    expect(holdoutByIndex(columns, holdout).column).toBe(3);
    expect(goneColumnNotes(columns, { roles, holdout })).toEqual([]);
  });
});
