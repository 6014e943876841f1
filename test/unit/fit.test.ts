import fc from 'fast-check';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import { rowOf } from '#shared/numeric/matrix';
import { SCALINGS } from '#shared/prepare/preparation';
import { LOG_FIRST } from '#shared/prepare/step-choice';
import { chooseRoute } from '#shared/decompose/route';
import { featureErrors } from '#engine/queries/compare/feature-errors';
import { csvOf, expectClose, fixture, MICE, randomRows, readJson } from '../support';
import { exported, failure, fit, notesByCode, read, refit, work } from './tables';

const eigenvaluesOf = ({ fit }) => fit.decomposition.eigenvalues;

describe('the worked example of six mice', () => {
  test('has the known spectrum and first component', async () => {
    const {
      fit: { decomposition },
    } = await fit(MICE, { scale: 'none' });
    expectClose(decomposition.eigenvalues, [21.28401224, 0.80932109], 1e-8);
    expectClose(rowOf(decomposition.components, 0), [0.94171069, 0.33642381], 1e-8);
    expect(decomposition.explained[0]).toBeCloseTo(0.9634, 4);
  });

  test.each([
    ['centred', [4.71999755, 0.82694943]],
    ['uncentred', [11.43564974, 2.28602606]],
    ['whitened', [4.71999755 / Math.sqrt(21.28401224), 0.82694943 / Math.sqrt(0.80932109)]],
  ])('has the known %s scores', async (scores, expected) => {
    const { numbers } = await exported(await fit(MICE, { scale: 'none' }), { scores });
    expectClose(numbers[0], expected, 2e-8);
  });

  test('standardised, its features tie, and the first decides each sign', async () => {
    const {
      fit: { decomposition },
    } = await fit(MICE);
    expectClose(
      decomposition.components.values,
      [1, 1, 1, -1].map((sign) => sign * Math.SQRT1_2),
    );
  });
});

describe.each(Object.entries(readJson(fixture('prcomp.json'))))(
  'a %s table',
  (route, { rows, answers }) => {
    test.each(answers)(
      'agrees with R under $preparation',
      async ({ preparation: { log, ...rest }, ...r }) => {
        const preparation = { ...rest, steps: log ? [LOG_FIRST] : [] };
        const analysis = await fit(csvOf(rows), preparation);
        expect(analysis.measures.route).toBe(route);
        expectClose(eigenvaluesOf(analysis), r.eigenvalues, 1e-11);
        expectClose(
          [0, 1].map((row) => rowOf(analysis.fit.decomposition.components, row)),
          r.components,
          1e-11,
        );
        expectClose((await exported(analysis, { k: 2 })).numbers.slice(0, 3), r.firstScores, 1e-11);
        expectClose(
          (await exported(analysis, { k: 2, kind: 'rebuilt' })).numbers[0],
          r.firstRebuilt,
          1e-11,
        );
        expectClose(await featureErrors(analysis, 2, work()), r.featureRmse, 1e-11);
      },
    );
  },
);

describe('for tables of any shape', () => {
  const tables = fc.record({
    n: fc.integer({ min: 3, max: 25 }),
    p: fc.integer({ min: 1, max: 25 }),
    seed: fc.nat(),
  });
  const check = (property) =>
    fc.assert(
      fc.asyncProperty(tables, fc.constantFrom(...SCALINGS), ({ n, p, seed }, scale) =>
        property(randomRows(n, p, seed), scale),
      ),
      { seed: 3, numRuns: 40 },
    );

  test('the spectrum is that of the singular values', () =>
    check(async (rows) => {
      const { diagonal } = new SingularValueDecomposition(new Matrix(rows).center('column'), {
        autoTranspose: true,
      });
      const expected = diagonal
        .slice(0, Math.min(rows.length - 1, rows[0].length))
        .map((value) => value ** 2 / (rows.length - 1));
      expectClose(eigenvaluesOf(await fit(csvOf(rows), { scale: 'none' })), expected, 1e-11);
    }));

  test('all the components rebuild the table', () =>
    check(async (rows, scale) => {
      expectClose(
        (await exported(await fit(csvOf(rows), { scale }), { kind: 'rebuilt' })).numbers,
        rows,
        1e-10,
      );
    }));

  test('the error ratio is what rebuilding really loses', () =>
    check(async (rows, scale) => {
      const analysis = await fit(csvOf(rows), { scale });
      const {
        pipeline: { mean, scale: by },
        decomposition: spectrum,
      } = analysis.fit;
      const k = Math.ceil(spectrum.maxK / 2);
      const { numbers } = await exported(analysis, { kind: 'rebuilt', k });
      const squares = (from) =>
        rows
          .flatMap((row, i) => row.map((x, j) => ((x - from(i)[j]) / by[j]) ** 2))
          .reduce((a, b) => a + b);
      expectClose(spectrum.errorRatios[k - 1], squares((i) => numbers[i]) / squares(() => mean));
    }));
});

describe.each([
  ['tall', 100_000, 12],
  ['wide', 8, 30],
])('accuracy in a %s table', (_route, n, p) => {
  const whole = randomRows(n, p).map((row) => row.map((value) => Math.round(value * 20)));
  const answers = async (change, scale) => {
    const analysis = await fit(csvOf(whole.map((row) => row.map(change))), { scale });
    return [eigenvaluesOf(analysis), (await exported(analysis, { k: 2 })).numbers.slice(-5)];
  };

  test.each([1e8, 1e14])('an offset of %d costs none', async (offset) => {
    expectClose(await answers((x) => x + offset, 'none'), await answers((x) => x, 'none'), 1e-11);
  });

  test.each([1e-12, 1e-100, 1e100])('units of %d cost none', async (unit) => {
    expectClose(
      await answers((x) => x * unit, 'standard'),
      await answers((x) => x, 'standard'),
      1e-11,
    );
  });
});

describe('the rank', () => {
  test('leaves out a feature that is the sum of others', async () => {
    const {
      fit: { decomposition },
      notes,
    } = await fit(csvOf(randomRows(30, 3).map(([a, b, c]) => [a, b, c, a + b])));
    expect([decomposition.eigenvalues.length, decomposition.maxK]).toEqual([4, 3]);
    expect(decomposition.eigenvalues[3]).toBeGreaterThanOrEqual(0);
    expect(notes).toEqual([]);
  });

  test('leaves out repeated rows of a wide table', async () => {
    const rows = randomRows(4, 20);
    expect((await fit(csvOf([...rows, ...rows]))).fit.decomposition.maxK).toBe(3);
  });

  test('comes with a note where units hide real components', async () => {
    const text = csvOf(randomRows(30, 3).map(([a, b, c]) => [a * 1e9, b, c]));
    const notes = notesByCode((await fit(text, { scale: 'none' })).notes);
    expect(notes.hiddenComponents).toContain('2 real components');
    expect(notes.dominantFeature).toContain('x1 alone');
    expect((await fit(text)).notes).toEqual([]);
  });
});

describe('a change of settings', () => {
  const rows = randomRows(300, 6).map((row, index) => (index === 7 ? ['', ...row.slice(1)] : row));

  test.each([
    ['the scaling', true, { scale: 'range', divisor: 'n' }],
    ['a feature without gaps', true, { roles: { 3: 'label' } }],
    ['a feature with gaps', false, { roles: { 0: 'label' } }],
    ['missing values', false, { missing: 'mean' }],
  ])(
    'to %s reuses the moments: %s, and gives what a new fit gives',
    async (_what, reuses, change) => {
      const { table } = await read(csvOf(rows));
      const first = await refit(table);
      const second = await refit(table, change, first);
      expect(second.measures === first.measures).toBe(reuses);
      expect((await exported(second)).text).toBe((await exported(await refit(table, change))).text);
    },
  );
});

test('blocks that the cache has no room for give the same result', async () => {
  const text = csvOf(randomRows(30_000, 12));
  const [cached, streamed] = [await read(text), await read(text, {}, { cacheBytes: 0 })];
  expect(streamed.table.blocks.length).toBeGreaterThan(2);
  expect(streamed.table.blocks.filter((block) => block.cached)).toEqual([]);
  expect(cached.table.blocks.every((block) => block.cached)).toBe(true);
  expect((await exported(await refit(streamed.table))).text).toBe(
    (await exported(await refit(cached.table))).text,
  );
});

test('moments merged from blocks with different means are those of the whole', async () => {
  const rows = randomRows(100_000, 12).map((row, index) =>
    row.map((value, column) => value + (index * column) / 5000),
  );
  const covariance = new Matrix(rows).center('column');
  const { diagonal } = new SingularValueDecomposition(
    covariance
      .transpose()
      .mmul(covariance)
      .div(rows.length - 1),
  );
  const analysis = await fit(csvOf(rows), { scale: 'none' });
  expect(analysis.table.blocks.length).toBeGreaterThan(10);
  expectClose(eigenvaluesOf(analysis), diagonal);
});

test('the shorter side of the table sets the route, within the limits', () => {
  expect([chooseRoute(1e9, 5000), chooseRoute(10, 10), chooseRoute(1000, 200_000)]).toEqual([
    'tall',
    'tall',
    'wide',
  ]);
  expect(() => chooseRoute(5001, 5001)).toThrow('bothSidesTooLarge');
  expect(() => chooseRoute(1001, 200_000)).toThrow('tooManyCells');
});

test.each([
  ['one row', 'a,b\n1.5,2\n', {}, 'only one row'],
  ['no numeric column', 'a,b\nx,y\nz,w\n', {}, 'no numeric column'],
  ['only constant columns', 'a,b\n1,2\n1,2\n', {}, 'constant (a and b)'],
  ['no complete rows', 'a,b\n1,\n5,\n,2\n,7\n', {}, 'None of the 4 rows'],
  ['text as a feature', 'a,b\n1,x\n5,y\n', { roles: { 1: 'feature' } }, '“b” holds text'],
  ['squares that overflow', 'a,b\n1e200,2\n5,3\n', {}, '“a” are too large'],
  ['a logarithm of −1', 'a,b\n\n1,2\n"5",3\n4,-1\n', { steps: [LOG_FIRST] }, '“b” is -1 in line 5'],
])('%s is refused, with the cause', async (_what, text, settings, message) => {
  expect(await failure(fit(text, settings))).toContain(message);
});
