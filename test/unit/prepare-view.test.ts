import { describe, expect, test } from 'vitest';
import { seededRandom } from '#shared/numeric/random';
import { ask, fit, refit } from './tables';

const random = seededRandom(7);
const csv = (names, count, rowAt) =>
  [names, ...Array.from({ length: count }, (_, row) => rowAt(row))].join('\n');
const noise = (count) => Array.from({ length: count }, () => random());
const day = (row) => new Date(Date.UTC(2020, 0, 1 + row)).toISOString().slice(0, 10);

const level = [0, 0, 0];
const walk = () => level.map((_, at) => (level[at] += random() - 0.3));
const bands = Array.from({ length: 30 }, (_, at) => `${900 + 2 * at} nm`);
const genes = Array.from({ length: 600 }, (_, at) => `g${(at * 7) % 600}`);

const TABLES = {
  plain: csv(['a', 'b', 'c'], 200, () => noise(3)),
  skewed: csv(['a', 'income', 'claims'], 300, (row) => [
    random(),
    Math.exp(12 * random()),
    row % 9 && Math.round(Math.exp(12 * random())),
  ]),
  compositions: csv(['sand', 'silt', 'clay', 'gravel'], 40, (row) => {
    const parts = [...noise(3), row % 4 && random()];
    return parts.map((part) => ((100 * part) / parts.reduce((a, b) => a + b)).toFixed(1));
  }),
  timeSeries: csv(['when', 'a', 'b', 'c'], 200, (row) => [day(row), ...walk()]),
  spectra: csv(['fat', ...bands], 20, () => [20 * random(), ...noise(30)]),
  counts: csv(genes, 8, () => genes.map(() => Math.floor(Math.exp(14 * random() - 2)))),
  survey: csv(['p', 'q', 'r', 's', 't'], 100, (row) =>
    noise(5).map((value, at) => (at === row % 20 ? '' : Math.ceil(6 * value))),
  ),
};

function taken(analysis, { change, labels = [] }) {
  const { table, fit } = analysis;
  const at = (name) => table.columns.findIndex((column) => column.name === name);
  const roles = Object.fromEntries(labels.map((name) => [at(name), 'label']));
  return refit(table, { roles, ...fit.pipeline.preparation, ...change });
}

const adviceOn = async (analysis) => (await ask('advice', analysis)).advice;

describe('advice', () => {
  test.each([
    ['skewed', 'skew'],
    ['compositions', 'constantSum'],
    ['timeSeries', 'trend'],
    ['spectra', 'offAxis'],
    ['counts', 'skewedRows'],
  ])('on %s data can be taken, and then goes away', async (name, code) => {
    const analysis = await fit(TABLES[name]);
    const advice = await adviceOn(analysis);
    expect(advice).toMatchObject([{ code }]);
    expect(await adviceOn(await taken(analysis, advice[0]))).toEqual([]);
  });

  test('takes logarithms of the skewed columns alone, with an offset only for zeros', async () => {
    const [{ change }] = await adviceOn(await fit(TABLES.skewed));
    expect(change.steps).toMatchObject([
      { options: { offset: 0 }, columns: ['income'] },
      { options: { offset: 1 }, columns: ['claims'] },
    ]);
  });

  test.each([
    ['a clean table', TABLES.plain],
    ['ratings', TABLES.survey],
    ['sorted rows without dates', csv(['a', 'b', 'c'], 200, walk)],
    ['large steady values', csv(['a', 'b', 'c'], 50, () => noise(3).map((x) => 1000 + x))],
  ])('is silent on %s', async (_, text) => {
    expect(await adviceOn(await fit(text))).toEqual([]);
  });
});

test.each([
  ['spectra', 20, 30],
  ['counts', 8, 500],
  ['compositions', 40, 4],
  ['survey', 100, 5],
  ['timeSeries', 199, 3],
])('the starting point for %s fits such data', async (name, rows, features) => {
  const analysis = await fit(TABLES[name]);
  const { startingPoints } = await ask('advice', analysis);
  const { pipeline } = (await taken(analysis, startingPoints[name])).fit;
  expect([pipeline.rows, pipeline.features.length]).toEqual([rows, features]);
});

test('a step is shown between the steps that are on', async () => {
  const steps = [
    { name: 'reverse', options: {}, isOff: true },
    { name: 'sqrt', options: {} },
    { name: 'log', options: { base: 2, offset: 0 }, columns: ['a'] },
  ];
  const analysis = await fit('a,b\n1,9\n4,0\n16,1\n64,16\n256,4\n', { steps });
  const [from, to] = [1, 2].map((done) => ({ done, isScaled: false }));
  const question = { from, to, isSeries: false, colourBy: null };
  const { before, after } = await ask('stepEffect', analysis, question);
  const ranks = [0, 1, 2, 3, 4];
  expect(before.quartiles).toEqual([[1, 2, 4, 8, 16], ranks]);
  expect(after.quartiles).toEqual([ranks.map((rank) => expect.closeTo(rank, 12)), ranks]);
});

test('a column costs the rows that have no other gap', async () => {
  const rows = ['1,,', '2,,1', '3,,2', '4,1,', '5,3,9', '6,2,7', '7,9,3', '9,4,4'];
  const gaps = await ask('gaps', await fit(['a,b,c', ...rows].join('\n')));
  expect(gaps).toMatchObject({
    rows: 4,
    columns: [
      { column: 1, gaps: 3, alone: 2 },
      { column: 2, gaps: 2, alone: 1 },
    ],
  });
  expect(gaps.shares.values.join('')).toBe('11100000' + '10010000');
});

test('the gaps of a category cost rows too', async () => {
  const text = 'kind,a,b\noak,1.5,\n,2,\nNA,3,2\n,4,1\nash,5,9\noak,6,7\nash,9,3';
  expect(await ask('gaps', await fit(text, { categories: ['kind'] }))).toMatchObject({
    rows: 4,
    columns: [
      { column: 0, gaps: 3, alone: 2 },
      { column: 2, gaps: 2, alone: 1 },
    ],
  });
});

test('among the strongest features, levels stand together under their column', async () => {
  const text = 'kind,site,a\noak,n,1.5\noak,n,2\noak,s,3\nash,n,4\nash,s,5\nash,s,9';
  const analysis = await fit(text, { categories: ['kind', 'site'] });
  const { names } = await ask('strongestWeights', analysis, {
    kind: 'loadings',
    components: [0],
    most: 9,
  });
  expect(names.map((name) => name.split('=')[0])).toEqual(['a', 'kind', 'kind', 'site', 'site']);
});

describe('a grid’s rows', () => {
  const TEXT = [
    'name,when,x,y',
    'item 10,02/01/2021,3,3.5',
    'item 9,31/12/2020,,1',
    ',15/01/2020,1,1',
    'Item 2,,3,3',
    'item 9,01/02/2021,-2,-2',
  ].join('\n');
  const orderBy = async (by, more = {}) => [
    ...(await ask('rowOrder', await fit(TEXT), { by, where: [], isDescending: false, ...more })),
  ];

  test('sort as numbers, dates, words or scores, with ties in order and gaps last', async () => {
    expect(await orderBy({ column: 2 })).toEqual([4, 2, 0, 3, 1]);
    expect(await orderBy({ column: 2 }, { isDescending: true })).toEqual([0, 3, 2, 4, 1]);
    expect(await orderBy({ column: 1 })).toEqual([2, 1, 0, 4, 3]);
    expect(await orderBy({ column: 0 })).toEqual([3, 1, 4, 0, 2]);
    expect(await orderBy({ component: 0 })).toEqual([4, 2, 3, 0, 1]);
  });

  test('are filtered, and their cells are those of the file', async () => {
    const where = [{ column: 'y', relation: '<=', value: '1' }];
    expect(await orderBy(null, { where })).toEqual([1, 2, 4]);
    const page = { rows: [1, 4], columns: { start: 2, count: 5 } };
    expect(await ask('cellsAt', await fit(TEXT), page)).toEqual({
      cells: [
        ['', '1'],
        ['-2', '-2'],
      ],
      missing: [
        [true, false],
        [false, false],
      ],
    });
  });
});
