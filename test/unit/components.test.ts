import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { pixelOf } from '#shared/charts/layout';
import { adequacyReadings } from '#shared/charts/meaning/adequacy-readings';
import { closestSentence, matrixFigure, tellingPair } from '#shared/charts/meaning/matrix-figure';
import { noteAt } from '#shared/charts/meaning/note-at';
import { biplot } from '#shared/charts/meaning/plane-figures';
import { rotate } from '#shared/decompose/rotation';
import { endOf, matchingNames, peaksOf, strongestFeatures } from '#shared/decompose/strongest';
import { varimax } from '#shared/decompose/varimax';
import { ProblemError } from '#shared/messages/problem';
import { evenlySpaced } from '#shared/numeric/evenly-spaced';
import { matrixOf } from '#shared/numeric/matrix';
import { SCALINGS } from '#shared/prepare/preparation';
import { LOG_FIRST } from '#shared/prepare/step-choice';
import { rowSetOf } from '#shared/table/row-set';
import { modelFor } from '#engine/queries/gather/model-for';
import { adequacyOf } from '#engine/queries/meaning/adequacy';
import { featureMatrix } from '#engine/queries/meaning/feature-matrix';
import { csvOf, expectClose, fixture, randomRows, readJson } from '../support';
import { ask, exported, failure, fit, work } from './tables';
import { layOut } from './window/sample-figures';

const r = readJson(fixture('components.json'));
const sum = (values) => values.reduce((total, value) => total + value, 0);
const column = (rows, at) => rows.map((row) => row[at]);
const centred = (values) => values.map((value) => value - sum(values) / values.length);
const dot = (a, b) => sum(a.map((value, at) => value * b[at]));
function correlation(first, second) {
  const [a, b] = [centred(first), centred(second)];
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}
/** As the command line has it: with only the first component. */
function cutShort(analysis) {
  const { pipeline, decomposition } = analysis.fit;
  const components = { ...decomposition.components, rows: 1 };
  return { ...analysis, fit: { pipeline, decomposition: { ...decomposition, components } } };
}

async function loadingsOf(analysis, scoring) {
  const { basis } = await modelFor(analysis, scoring, work());
  return matrixOf(basis.names.map((_, component) => [...basis.loading(component)]));
}

describe('varimax', () => {
  const rotation = 'varimax';

  test.each(r.varimax)(
    'agrees with R at k = $k, scaling $scale',
    async ({ k, scale, loadings }) => {
      const analysis = await fit(csvOf(r.rows), { scale });
      expectClose((await loadingsOf(analysis, { k, rotation })).values, loadings, 1e-6);
    },
  );

  test('does not depend on the size of the units', async () => {
    const analysis = await fit(csvOf(r.rows.map((row) => row.map((x) => x * 1e-12))), {
      scale: 'none',
    });
    const found = (await loadingsOf(analysis, { k: 3, rotation })).values.map(
      (value) => value * 1e12,
    );
    expectClose(found, r.varimax[3].loadings, 1e-6);
  });

  test('leaves the worst angle, where two standardised features start', () => {
    const [a, b] = [Math.sqrt(0.8), Math.sqrt(0.2)];
    const plain = { rows: 2, columns: 2, values: Float64Array.of(a, a, b, -b) };
    const { loadings } = rotate(plain, rotation);
    const [small, large] = [(a - b) / Math.SQRT2, (a + b) / Math.SQRT2];
    expectClose([...loadings.values].sort(), [small, small, large, large]);
  });

  test('settles where every angle is as good as any other', () => {
    const angles = [0, 1, 2, 3].map((step) => 0.1 + (step * Math.PI) / 4);
    const values = Float64Array.from([...angles.map(Math.cos), ...angles.map(Math.sin)]);
    expectClose(rotate({ rows: 2, columns: 4, values }, rotation).variances, [2, 2]);
  });

  test('says so when it has not settled', async () => {
    const analysis = await fit(csvOf(r.rows));
    const plain = await loadingsOf(analysis, { k: 5 });
    expect(await failure((async () => varimax(plain, 2))())).toMatch(/had not settled after 2/);
  });

  test('finds a simple structure among many components of many features', () => {
    // Each feature loads on one component alone, until a reflection mixes them all.
    const [k, features] = [71, 4001];
    const values = Float64Array.from({ length: k * features }, (_, at) => {
      const [j, own] = [Math.floor(at / features), (at % features) % k];
      return Number(j === own) - 2 / k;
    });
    const { loadings } = rotate({ rows: k, columns: features, values }, rotation);
    expect(loadings.values.filter((value) => Math.abs(value - 1) < 1e-9)).toHaveLength(features);
    expect(loadings.values.filter((value) => Math.abs(value) > 1e-9)).toHaveLength(features);
  });

  test('goes on for one who still waits, and stops when nobody does', async () => {
    const analysis = await fit(csvOf(r.rows));
    const cancelled = (k) => {
      const controller = new AbortController();
      const waiting = modelFor(analysis, { k, rotation }, work({ signal: controller.signal }));
      controller.abort(new ProblemError('cancelled'));
      return failure(waiting);
    };
    const outcomes = [cancelled(2), cancelled(3), loadingsOf(analysis, { k: 3, rotation })];
    const [two, three, loadings] = await Promise.all(outcomes);
    expect([two, three]).toEqual(['Cancelled.', 'Cancelled.']);
    expectClose(loadings.values, r.varimax[1].loadings, 1e-6);

    const later = work();
    const run = vi.spyOn(later.pool, 'run');
    await modelFor(analysis, { k: 3, rotation }, later);
    expect(run).not.toHaveBeenCalled();
    await modelFor(analysis, { k: 2, rotation }, later);
    expect(run).toHaveBeenCalledOnce();
  });
});

describe.each([
  [40, 6],
  [9, 14],
])('for %i rows of %i features', (n, p) => {
  const rows = randomRows(n, p).map((row) => row.map((value) => value + 20));
  const features = [...rows[0].keys()];

  test.each(SCALINGS.flatMap((scale) => ['none', 'varimax'].map((rotation) => [scale, rotation])))(
    'the circle holds correlations with the scores, under scaling %s and rotation %s',
    async (scale, rotation) => {
      const analysis = await fit(csvOf(rows), { scale, divisor: 'n' });
      const { numbers } = await exported(analysis, { k: 3, rotation });
      const expected = [0, 1, 2].map((j) =>
        features.map((i) => correlation(column(rows, i), column(numbers, j))),
      );
      const question = { k: 3, rotation, kind: 'correlations', components: [0, 1, 2], features };
      const { values, shares } = await ask('weightPage', analysis, question);
      expectClose(values, expected);
      expectClose(sum(shares), analysis.fit.decomposition.cumulative[2]);

      const carried = await ask('carriedShares', analysis, { k: 3 });
      const squares = features.map((i) => sum(expected.map((each) => each[i] ** 2)));
      expectClose(carried.shares, squares);
      expect([...carried.order]).toEqual([...features].sort((a, b) => squares[b] - squares[a]));
    },
  );

  test.each([{}, { scale: 'none' }, { steps: [LOG_FIRST], scale: 'pareto' }])(
    'with %o, the classic picture joins fitted rows to their exported rebuilding',
    async (preparation) => {
      const analysis = await fit(csvOf(rows), { ...preparation, leftOut: rowSetOf([2], n) });
      const { numbers } = await exported(analysis, { kind: 'rebuilt', k: 2 });
      const pair = await ask('featurePair', analysis, { k: 2, x: 4, y: 1 });
      expect(pair.rows).toEqual([...rows.keys()].filter((row) => row !== 2));
      const pathIn = (table) => [4, 1].map((i) => pair.rows.map((row) => table[row][i]));
      expectClose([pair.points.x, pair.points.y], pathIn(rows));
      expectClose([pair.rebuilt.x, pair.rebuilt.y], pathIn(numbers));

      const lone = await ask('featurePair', analysis, { k: 1, x: 4, y: 1 });
      const ends = ({ x, y }) => [x, y].map((values) => [Math.min(...values), Math.max(...values)]);
      expectClose(ends(lone.directions[0]), ends(lone.rebuilt));
    },
  );

  test('the matrix is the same from the model and from the rows, with gaps and in any order', async () => {
    const gapped = rows.map((row, at) => (at === 3 ? ['NA', ...row.slice(1)] : row));
    const kept = rows.filter((_, at) => at !== 3 && at !== 5);
    const analysis = await fit(csvOf(gapped), { scale: 'range', leftOut: rowSetOf([5], n) });
    for (const picked of [[4, 1, 2], [...features].reverse()]) {
      const expected = picked.map((i) =>
        picked.map((j) => dot(centred(column(kept, i)), centred(column(kept, j))) / (n - 3)),
      );
      for (const each of [analysis, cutShort(analysis)])
        expectClose((await featureMatrix(each, 'covariance', work(), picked)).values, expected);
    }
  });
});

describe('the matrices, KMO and Bartlett’s test', () => {
  test.each(SCALINGS)('agree with R under scaling %s', async (scale) => {
    const whole = await fit(csvOf(r.rows), { scale });
    for (const analysis of [whole, cutShort(whole)]) {
      for (const kind of ['covariance', 'correlation'])
        expectClose((await featureMatrix(analysis, kind, work())).values, r[kind]);
      const { kmo, bartlett } = await adequacyOf(analysis, work());
      expectClose([kmo, ...Object.values(bartlett)], [r.kmo, ...Object.values(r.bartlett)]);
    }
  });

  test('agree with R after the logarithm, and where p is not tiny', async () => {
    const logged = await fit(csvOf(r.rows), { steps: [LOG_FIRST] });
    expectClose((await featureMatrix(logged, 'covariance', work())).values, r.logCovariance);
    const { bartlett } = await adequacyOf(await fit(csvOf(r.few.rows)), work());
    expectClose(bartlett.p, r.few.bartlett.p);
  });

  test('hold when one feature’s units hide the others from the components', async () => {
    const rows = r.rows.map(([first, ...rest]) => [first * 1e9, ...rest]);
    const analysis = await fit(csvOf(rows), { scale: 'none' });
    expect(analysis.fit.decomposition.maxK).toBe(1);
    expectClose((await featureMatrix(analysis, 'correlation', work())).values, r.correlation);
    expectClose((await adequacyOf(analysis, work())).kmo, r.kmo);
  });

  test.each([
    [/at least two features/, r.rows.map(([first]) => [first])],
    [/more rows than features/, r.rows.slice(0, 7)],
    [/follows exactly from others/, r.rows.map((row) => [...row, row[0] + row[1]])],
    [
      /No two features are correlated/,
      [
        [1.5, 1.5],
        [1.5, 2.5],
        [2.5, 1.5],
        [2.5, 2.5],
      ],
    ],
  ])('say %s where KMO has no value', async (why, rows) => {
    const adequacy = await adequacyOf(await fit(csvOf(rows)), work());
    expect(adequacy.kmo).toBeNull();
    expect(adequacyReadings(adequacy)[0].reading).toMatch(why);
  });
});

describe('the strongest features', () => {
  test('at an end are those that a sort finds', () => {
    const weights = Float64Array.from(column(randomRows(300, 1), 0));
    const sorted = [...weights.keys()].sort((a, b) => weights[a] - weights[b]);
    expect(endOf(weights, -1, 7)).toEqual(sorted.slice(0, 7));
    expect(endOf(weights, 1, 7)).toEqual(sorted.reverse().slice(0, 7));
  });

  test('come from both ends of each component, grouped by component', () => {
    const components = [Float64Array.of(8, 9, 7, -2, 0, 0), Float64Array.of(0, 0, 0, 0, -1, 1)];
    expect(strongestFeatures(components, [0, 1, 2, 3, 4, 5], 4)).toEqual([1, 3, 5, 4]);
    expect(strongestFeatures(components, [0, 2], 4)).toEqual([0, 2]);
  });

  test('can be searched for by several parts of names, taken as plain text', () => {
    expect(matchingNames(['Mass (g)', 'bill', 'wing'], 'SS (, ill,')).toEqual([0, 1]);
    expect(matchingNames(['g12', 'G1', 'ag1', 'h2'], '"g1", h')).toEqual([1, 3]);
  });

  test('keep the table’s order where only rounding tells them apart', () => {
    const weights = Float64Array.of(0.96, 0.96 + 1e-15);
    expect(endOf(weights, 1, 2)).toEqual([0, 1]);
    expect(strongestFeatures([weights], [0, 1], 2)).toEqual([0, 1]);
  });

  test('of a series are its peaks, or evenly spaced', () => {
    const wave = Float64Array.from({ length: 400 }, (_, at) => Math.cos((at * Math.PI) / 80));
    expect(peaksOf(wave, 1)).toEqual([0, 160, 320]);
    expect(peaksOf(wave, -1)).toEqual([80, 240, 399]);
    expect(evenlySpaced([...wave.keys()], 4)).toEqual([0, 133, 266, 399]);
  });
});

test.each([
  ['components', 'centred', 'none'],
  ['loadings', 'whitened', 'none'],
  ['loadings', 'whitened', 'varimax'],
])(
  'in a biplot of %s and %s scores, rotation %s, point times arrow rebuilds the cell',
  async (kind, scores, rotation) => {
    const analysis = await fit(csvOf(r.rows), { scale: 'none' });
    const basis = { k: 2, rotation };
    const points = await ask('scorePoints', analysis, {
      ...basis,
      scores,
      x: 0,
      y: 1,
      colourBy: null,
    });
    const weights = await ask('weightPage', analysis, {
      ...basis,
      kind,
      components: [0, 1],
      features: [3],
    });
    const { figure, caption } = biplot(points, weights);
    const [{ x, y }, { toX, toY }] = figure.series;
    const stretch = Number(/× ([\d.]+)/.exec(caption)[1]);
    const { numbers } = await exported(analysis, { kind: 'rebuilt', k: 2 });
    expectClose(
      x.map((_, row) => (x[row] * toX[0] + y[row] * toY[0]) / stretch),
      centred(column(numbers, 3)),
    );
  },
);

describe('a matrix on screen', () => {
  const shownWith = (ab) => ({
    kind: 'correlation',
    names: ['a', 'b', 'c'],
    total: 3,
    matrix: { rows: 3, columns: 3, values: Float64Array.of(1, ab, 0.5, ab, 1, -0.6, 0.5, -0.6, 1) },
  });

  test.each([
    [0.999999, 'a and b .* rise together, with a correlation of 0.9999.'],
    [-1, 'a and b .* one falls as the other rises, with a correlation of −1.00.'],
    [0.1, 'b and c .* of −0.60.'],
  ])('names its closest pair, with a first correlation of %d', (ab, sentence) => {
    expect(closestSentence(shownWith(ab), 3)).toMatch(new RegExp(`^${sentence}$`));
  });

  test('offers a pair that does not lie on a line', () => {
    expect(tellingPair(shownWith(0.99))).toEqual(['b', 'c']);
  });

  test('tells the cell under the pointer, and nothing beside the cells', () => {
    const figure = matrixFigure(shownWith(0.1));
    const layout = layOut(figure, 400, 300);
    const at = (x, y) =>
      noteAt(figure, layout, { x: pixelOf(layout.x, x), y: pixelOf(layout.y, y) });
    expect([at(2.3, 0.6), at(-0.4, 1), at(-0.6, 1)]).toEqual([
      'b and c: −0.6000',
      'b and a: 0.1000',
      null,
    ]);
  });
});

test('a component or feature that is not there is refused', async () => {
  const analysis = await fit(csvOf(r.rows));
  const question = { k: 2, kind: 'loadings', components: [2], features: [0] };
  for (const change of [{ rotation: 'varimax' }, { components: [7] }, { features: [7] }])
    await expect(ask('weightPage', analysis, { ...question, ...change })).rejects.toThrow(
      ProblemError,
    );
});

test('varimax has the same bits on a runtime whose sines differ in the last one', () => {
  const loadings = matrixOf(randomRows(5, 40));
  const here = varimax(loadings);
  for (const name of ['sin', 'cos', 'atan2']) {
    const exact = Math[name];
    vi.spyOn(Math, name).mockImplementation((...values) => exact(...values) * (1 + Number.EPSILON));
  }
  onTestFinished(() => vi.restoreAllMocks());
  expect(varimax(loadings)).toEqual(here);
});
