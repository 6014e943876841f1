import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatRoughShare } from '#shared/charts/compare/format';
import { lossMapFigure } from '#shared/charts/compare/loss-map-figure';
import { lossProfileFigure } from '#shared/charts/compare/loss-profile-figure';
import { pinsOf } from '#shared/charts/compare/pins';
import { rebuiltRowFigures } from '#shared/charts/compare/rebuilt-row-figures';
import { figureAsTable } from '#shared/charts/figure-as-table';
import { chooseK, spectrumOf } from '#shared/decompose/spectrum';
import { defaultKs, slotsWithin, withPin } from '#shared/diagnose/compare/pins';
import { largestOf } from '#shared/numeric/largest';
import { inPixelPlaces, shapeOf } from '#shared/prepare/feature-shape';

const names = (count, name) => Array.from({ length: count }, (_, at) => name(at));

const placesOf = (names, constant) => ({
  features: names.filter((_, at) => !constant.includes(at)),
  constants: constant.map((position) => ({ name: names[position], position, value: 0 })),
});

describe('pins', () => {
  test('at first there are four, or as many as the rank allows, and the default k is one', () => {
    const eigenvalues = fc.array(fc.double({ min: -6, max: 3, noNaN: true }), { minLength: 1 });
    const property = fc.property(eigenvalues, (powers) => {
      const spectrum = spectrumOf(powers.sort((a, b) => b - a).map((power) => 10 ** power));
      const ks = defaultKs(spectrum);
      expect(new Set(ks).size).toBe(Math.min(spectrum.maxK, 4));
      expect(Math.max(...ks)).toBeLessThanOrEqual(spectrum.maxK);
      expect(ks).toContain(chooseK(spectrum, { variance: 0.95 }));
    });
    fc.assert(property, { seed: 1 });
  });

  test('the k of an aim comes with its neighbours, and the default k', () => {
    const spectrum = spectrumOf([5, 4, 3, 1, 1, 1, 1, 1, 1, 0.5]);
    expect([3, 1, 10].map((k) => defaultKs(spectrum, k))).toEqual([
      [2, 3, 4, 9],
      [1, 2, 3, 9],
      [3, 6, 9, 10],
    ]);
  });

  test('a new pin takes a free colour, or else that of the nearest', () => {
    expect(withPin([2, null, 10, 17], 16)).toEqual([2, 16, 10, 17]);
    expect(withPin([2, 5, 10, 17], 12)).toEqual([2, 5, 12, 17]);
  });

  test('those above the rank become one pin at the rank', () => {
    expect(pinsOf(slotsWithin([17, 2, 10, null], 6))).toEqual([
      { k: 2, colour: 'pin-2' },
      { k: 6, colour: 'pin-1' },
    ]);
  });
});

describe('the shape of rows', () => {
  const guess = (all, setAside = []) => shapeOf(all, placesOf(all, setAside));

  test.each([
    [names(6, (at) => `${1100 + 2 * at}`), 1100, 1110],
    [names(6, (at) => `X${4000 - at}.5`), 4000.5, 3995.5],
    [names(9, (at) => `${1960 + at} [YR${1960 + at}]`), 1960, 1968],
    [names(5, (at) => `${at - 2},5 nm`), -2.5, 2.5],
    [names(7, (at) => `week-${at + 1}`), 1, 7],
  ])('%j are a series', (all, first, last) => {
    const { axis } = guess(all);
    expect([axis[0], axis.at(-1)]).toEqual([first, last]);
  });

  test.each([
    [names(16, (at) => `V${at + 1}`)],
    [names(100, (at) => `${at}`)],
    [names(9, (at) => `pixel${at}`)],
    [['10', '20', '15', '30', '40']],
    [['a1', 'b2', 'c3', 'd4', 'e9']],
    [['only']],
  ])('%j are plain features', (all) => expect(guess(all)).toEqual({ kind: 'plain' }));

  test('pixels are a picture, with those that were set aside in their places', () => {
    expect(
      guess(
        names(784, (at) => `pixel${at}`),
        [0, 1],
      ),
    ).toEqual({ kind: 'image', width: 28 });
    expect(
      guess(
        names(64, (at) => `V${at + 1}`),
        [0],
      ),
    ).toEqual({ kind: 'image', width: 8 });
    expect(inPixelPlaces([5, 6], placesOf([...'abcd'], [0, 2]))).toEqual([NaN, 5, NaN, 6]);
  });
});

test('the largest values are those that sorting puts first', () => {
  const property = fc.property(fc.array(fc.oneof(fc.nat(9), fc.constant(NaN))), (values) => {
    const sorted = [...values.keys()]
      .filter((at) => values[at] >= 0)
      .sort((a, b) => values[b] - values[a]);
    expect(largestOf(values, 3)).toEqual(sorted.slice(0, 3));
  });
  fc.assert(property, { seed: 1 });
});

test('a rough share never passes for nothing or for everything', () => {
  expect([0, 1e-6, 0.0004, 0.004, 0.42, 0.998, 1].map(formatRoughShare).join(' ')).toBe(
    '0% <0.01% 0.04% 0.4% 42% >99% 100%',
  );
});

const pinAt = (k) => ({ k, colour: 'pin-1' }) as const;

/** `rebuilt` holds the values at k = 1, 2… */
function rowReply(original, ...rebuilt) {
  const atK = rebuilt.map((values, at) => [
    at + 1,
    { values: Float64Array.from(values), errorRatio: 0 },
  ]);
  return {
    row: 0,
    name: '',
    use: 0,
    drawn: null,
    original: Float64Array.from(original),
    rebuilt: Object.fromEntries(atK),
  } as const;
}

test('plain features are listed by name, joined by a line, or scattered, as their count grows', () => {
  const [few, more, many] = [3, 30, 300].map((count) => {
    const reply = rowReply(
      names(count, (at) => at),
      names(count, (at) => -at - 1),
    );
    return rebuiltRowFigures(
      reply,
      { kind: 'plain' },
      names(count, (at) => `f${at}`),
      pinAt(1),
    )[0];
  });
  expect(few.y.names).toEqual(['f0', 'f1', 'f2']);
  expect(few.series.at(-1)).toMatchObject({ x: [-1, -2, -3], y: [0, 1, 2] });
  const lastPoint = ({ series }) => [
    series.at(-1).kind,
    series.at(-1).x.at(-1),
    series.at(-1).y.at(-1),
  ];
  expect(lastPoint(more)).toEqual(['line', 30, -30]);
  expect(lastPoint(many)).toEqual(['points', 299, -300]);
});

test('rounding is not blown up to fill a chart', () => {
  const reply = rowReply([1.5, 1.5], [1.5, 1.5 + 2e-16]);
  const [{ y }] = rebuiltRowFigures(reply, { kind: 'series', axis: [1, 2] }, ['a', 'b'], pinAt(1));
  expect(y.max - y.min).toBeCloseTo(1.5);
});

test('a picture of losses keeps the places of constant pixels, on one scale for every k', () => {
  const losses = {
    1: { shares: Float64Array.of(0.1, 0.4, 0.2), worst: [1, 2, 0] },
    2: { shares: Float64Array.of(0.03, 0.01, 0.02), worst: [0, 2, 1] },
  };
  const places = placesOf([...'abcd'], [1]);
  expect(lossProfileFigure(losses, { kind: 'image', width: 2 }, places, pinAt(2))).toMatchObject({
    series: [{ values: [0.03, NaN, 0.01, 0.02] }],
    ramp: { min: 0, max: 0.5 },
  });
});

test('the heat map says so when an exceptional feature lies beyond its colours', () => {
  const rampWith = (worst) => {
    const shares = names(20, (at) => [at === 7 ? worst : 0.04, 0]).flat();
    return lossMapFigure({ features: names(20, Number), ks: [1, 2], shares }, names(20, String))
      .ramp;
  };
  expect(rampWith(0.04)).toMatchObject({ max: 0.05, title: 'Variance lost' });
  expect(rampWith(0.9)).toMatchObject({ max: 0.05, title: expect.stringContaining('larger') });
});

test('the numbers of a thinned heat map are headed by their own k', () => {
  const map = { features: [0], ks: [1, 2, 40, 100], shares: [0.9, 0.5, 0.1, 0] };
  expect(figureAsTable(lossMapFigure(map, ['a']))).toEqual({
    headings: ['Feature', '1', '2', '40', '100'],
    rows: [['a', 0.9, 0.5, 0.1, 0]],
  });
});

test('the curves and residuals of every k share their scales', () => {
  const reply = rowReply([1, 5], [2, 9], [1, 4]);
  const [coarse, fine] = [1, 2].map((k) =>
    rebuiltRowFigures(reply, { kind: 'series', axis: [400, 402] }, ['400', '402'], pinAt(k)),
  );
  expect(fine.map(({ y }) => y)).toEqual(coarse.map(({ y }) => y));
  expect(coarse[1].series[0]).toMatchObject({ x: [400, 402], y: [-1, -4] });
});
