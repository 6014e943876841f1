import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawPlots } from '#shared/charts/draw/draw-plots';
import { drawSheet } from '#shared/charts/draw/draw-sheet';
import { associationFigure } from '#shared/charts/labels/association-figure';
import { panelled } from '#shared/charts/panels';
import { scoreAxis } from '#shared/charts/rows/scores-figure';
import { paletteFor } from '#shared/charts/styled/group-colours';
import { namesOnOffer, withNamedPoints } from '#shared/charts/styled/named-points';
import { pixelsOf, withDpi } from '#shared/charts/styled/png';
import { styledSvg } from '#shared/charts/styled/styled-svg';
import { retitled, titleSetAside, withTyped } from '#shared/charts/styled/typed-titles';
import { LIGHT_PALETTE } from '#shared/charts/palette';
import { textWidth } from '#shared/charts/text-width';
import { FIRST_STYLE } from '#shared/protocol/figure-styles';
import { axis, figureOf, line, namedAxis, points, RAMP, times } from './sample-figures';

const styled = (figure, style = {}) => styledSvg(figure, { ...FIRST_STYLE, ...style }, []);
const textsOf = (figure, style = {}) =>
  [...styled(figure, style).svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
const named = (name) => ({ ...line([0, 1], [0, 1]), name });

describe('a sheet', () => {
  test('has a legend wherever there are series to tell apart, unless the user wants none', () => {
    const two = figureOf([named('One'), named('Two')], { legend: false });
    expect(textsOf(two)).toEqual(expect.arrayContaining(['One', 'Two']));
    expect(textsOf(two, { legend: 'none' })).not.toContain('One');
    expect(textsOf(figureOf([named('One')], { legend: false }))).not.toContain('One');
  });

  test.each(['top', 'right', 'bottom'] as const)(
    'keeps a legend at the %s clear of the plot',
    (legendPlace) => {
      const figure = figureOf([named('One'), named('Two')], { ramp: RAMP, captions: ['A note'] });
      const { marks, layout, height } = drawSheet(figure, {
        width: 400,
        height: 300,
        isExact: true,
        legendPlace,
      });
      const { plot } = layout;
      const keys = marks.filter(({ text }) => ['One', 'Two', RAMP.title].includes(text));
      const isInPlace = ({ x, y }) =>
        ({ top: y < plot.top, right: x > plot.right, bottom: y > plot.bottom + 30 })[legendPlace];
      expect(keys.map(isInPlace)).toEqual([true, true, true]);
      expect(height).toBe(300);
      expect(marks.find(({ text }) => text === 'A note').y).toBeLessThan(height);
    },
  );

  test.each([13, 30, 60])(
    'has room for all of %i names up the side, or counts the rest',
    (count) => {
      const names = times(count, (i) => `a long feature name ${i}`);
      const figure = figureOf([named('One'), named('Two')], { y: namedAxis(names) });
      expect(textsOf(figure)).toEqual(expect.arrayContaining(names));
      const written = textsOf(figure, { height: 60 }).filter((text) => names.includes(text));
      expect(written.length).toBeLessThan(count);
      expect(styled(figure, { height: 60 }).namesWithoutRoom).toBe(count - written.length);
    },
  );

  test('has the size and the font size that were asked for', () => {
    const { svg } = styled(figureOf([]), { unit: 'in', width: 88.9, height: 50.8, fontSize: 7 });
    // 3.5 inches are 252 points, and a text of 11 units is to be 7 of them.
    expect(svg).toContain('width="3.5in" height="2in" viewBox="0 0 396 226.29"');
    expect(svg).toContain('font-size="11"');
  });

  test('tells when the text leaves no room, whatever the limits allow', () => {
    const figure = figureOf([{ ...points([1], [1]), name: 'One', texts: ['a'] }], {
      ramp: RAMP,
      equalScales: true,
    });
    for (const legend of ['top', 'right', 'bottom']) {
      expect(styled(figure, { legend, width: 20, height: 20, fontSize: 36 }).isCramped).toBe(true);
      expect(styled(figure, { legend, width: 500, height: 20 }).isCramped).toBe(true);
      expect(styled(figure, { legend, width: 85, fontSize: 7 }).isCramped).toBe(false);
    }
  });
});

test('names cover neither each other nor a named point, and each is written or counted', () => {
  const place = fc.integer({ min: 0, max: 100 }).map((at) => at / 10);
  const cloud = fc.array(fc.tuple(place, place, fc.nat(12)), {
    minLength: 1,
    maxLength: 200,
    size: 'max',
  });
  const check = (all) => {
    const texts = all.map(([, , length], i) => `n${i}${'o'.repeat(length)}`);
    const series = {
      ...points(
        all.map(([x]) => x),
        all.map(([, y]) => y),
      ),
      texts,
    };
    const { marks, namesWithoutRoom } = drawSheet(figureOf([series]), { width: 420, height: 300 });
    const boxes = marks
      .filter(({ halo }) => halo)
      .map(({ text, x, y, anchor }) => {
        const left = x - textWidth(text) * { start: 0, middle: 0.5, end: 1 }[anchor];
        return { left, right: left + textWidth(text), y };
      });
    const dots = marks
      .find(({ kind }) => kind === 'stamps')
      .points.map(({ x, y }) => ({ left: x, right: x, y }));
    const meet = (a, b, reach) =>
      a.left < b.right && b.left < a.right && Math.abs(a.y - b.y) < reach;
    expect(boxes.filter((a) => boxes.some((b) => a !== b && meet(a, b, 11)))).toEqual([]);
    expect(boxes.filter((box) => dots.some((dot) => meet(box, dot, 6)))).toEqual([]);
    expect(boxes.length).toBeGreaterThan(0);
    expect(boxes.length + namesWithoutRoom).toBe(all.length);
  };
  fc.assert(fc.property(cloud, check), { seed: 16, numRuns: 25 });
});

test('a ticked name goes to its own row, in whichever series that is', () => {
  const figure = figureOf([
    { ...points([1, 2], [1, 2]), rows: [7, 3], texts: ['on screen', ''] },
    { ...points([3], [3]), rows: [5] },
    { ...points([1], [1]), rows: [], texts: ['on screen'], isEmphasis: true },
  ]);
  const names = (row) => `row ${row}`;
  const textsWith = (named) =>
    withNamedPoints(figure, { named, ticked: ['row 3', 'row 5'] }, names).series.map(
      ({ texts }) => texts,
    );
  expect(namesOnOffer(figure, names)).toEqual(['row 3', 'row 5', 'row 7']);
  expect(textsWith('ticked')).toEqual([['', 'row 3'], ['row 5'], []]);
  expect(textsWith('all')).toEqual([['row 7', 'row 3'], ['row 5'], []]);
  expect(textsWith('none')).toEqual([['', ''], [''], []]);
});

test('the points that stand apart in time are the highest and lowest, not the first and last', () => {
  const days = times(100, (day) => day);
  const heights = days.map((day) =>
    day >= 46 && day < 54 ? (day % 2 ? 3 : -3) : (day % 2) * 2 - 1,
  );
  const figure = figureOf([{ ...points(days, heights), rows: days }], {
    x: { ...axis(0, 99), unit: 'date' },
    y: axis(-4, 4),
  });
  const [{ texts }] = withNamedPoints(figure, { named: 'apart', ticked: [] }, String).series;
  expect(texts.filter(Boolean)).toEqual(days.slice(46, 54).map(String));
});

test('a legend in a file says what its groups are values of', () => {
  const figure = figureOf([named('1'), named('2')], { legendTitle: 'batch' });
  expect(textsOf(figure)).toContain('batch');
  expect(textsOf(figure, { legend: 'none' })).not.toContain('batch');
});

test('a typed title follows its component, and is set aside for another', () => {
  const plane = (x, y) => figureOf([], { x: axis(0, 1, x), y: axis(0, 1, y) });
  const first = plane('PC1 (60%)', 'PC2 (30%)');
  const typed = withTyped(first, withTyped(first, [], 'y', 'Shape'), 'title', 'Size and shape');
  const titlesOf = (figure) => {
    const { title, x, y } = retitled(figure, typed);
    return [title, x.title, y.title];
  };
  expect(titlesOf(first)).toEqual(['Size and shape', 'PC1 (60%)', 'Shape']);
  expect(titlesOf(plane('PC2 (30%)', 'PC3 (5%)'))).toEqual(['A chart', 'Shape', 'PC3 (5%)']);
  const refitted = plane('PC1 (52%)', 'PC2 (41%)');
  expect(titlesOf(refitted)).toEqual(['A chart', 'PC1 (52%)', 'PC2 (41%)']);
  expect(titleSetAside(refitted, typed, 'y').text).toBe('Shape');
  expect(titleSetAside(first, typed, 'y')).toBeUndefined();
  // Bars of loadings name their component in the title alone.
  expect(titlesOf({ ...first, title: 'Loadings of PC3' })[2]).toBe('PC2 (30%)');
});

test('an axis title holds only for the direction that it was typed for', () => {
  const scores = (flips) =>
    figureOf([], { x: { ...scoreAxis(0, 0.6, { flips }), min: 0, max: 1 } });
  const typed = withTyped(scores([]), [], 'x', 'Small to large');
  expect(retitled(scores([1]), typed).x.title).toBe('Small to large');
  expect(retitled(scores([0]), typed).x.title).toBe(scores([]).x.title);
  expect(titleSetAside(scores([0]), typed, 'x')).toMatchObject({ isOpposite: true });
});

test('a file has no frame round the cell that is open', () => {
  const found = { shares: [0.6, 0.3], related: [{ label: 'site', r2: [0.2, 0.4] }] };
  expect(styled(associationFigure(found, { x: 1, y: 0 })).svg).toBe(
    styled(associationFigure(found)).svg,
  );
});

describe('panels', () => {
  const [a, b, c] = [axis(0, 1, 'A'), axis(0, 90_000, 'B'), axis(0, 1, 'C')];
  const plot = (x, y) => figureOf([named('One'), named('Two')], { x, y });
  const matrix = panelled([[plot(a, b)], [plot(a, c), plot(b, c)]], { title: 'Pairs' });

  test('line up and are equally large, whatever their ticks', () => {
    const frame = { left: 10, top: 30, right: 10, bottom: 20 };
    const [top, corner, right] = drawPlots(
      matrix,
      { width: 600, height: 500 },
      LIGHT_PALETTE,
      frame,
    ).map(({ layout }) => layout.plot);
    const near = (value) => expect.closeTo(value, 0);
    expect(top).toMatchObject({ left: near(corner.left), right: near(corner.right) });
    expect(right).toMatchObject({ top: near(corner.top), bottom: near(corner.bottom) });
    expect(right.right - right.left).toEqual(near(corner.right - corner.left));
    expect(top.bottom - top.top).toEqual(near(corner.bottom - corner.top));
    expect(top.bottom).toBeLessThan(corner.top);
    expect(corner.right).toBeLessThan(right.left);
  });

  test('share a legend, and a typed title reaches both axes of its component', () => {
    const titles = withTyped(matrix.panels[1][1], [], 'x', 'Bulk');
    const words = textsOf(matrix, { titles }).filter((text) => /^[a-z]/i.test(text));
    expect(words.sort()).toEqual(['A', 'Bulk', 'Bulk', 'C', 'One', 'Pairs', 'Two']);
  });
});

test('a colour follows the name of its group, wherever that comes', () => {
  const groups = (...names) =>
    figureOf(names.map((name, i) => ({ ...points([], []), name, colour: `group-${i + 1}` })));
  const paletteOf = (figure) => paletteFor(figure, LIGHT_PALETTE, [['treated', '#ff0000']]);
  expect(paletteOf(groups('control', 'treated'))).toEqual({
    ...LIGHT_PALETTE,
    'group-2': '#ff0000',
  });
  expect(paletteOf(groups('treated', 'other'))).toEqual({ ...LIGHT_PALETTE, 'group-1': '#ff0000' });
  expect(paletteOf(groups('constructor'))).toEqual(LIGHT_PALETTE);
});

test('a PNG is given its resolution', () => {
  expect(pixelsOf({ width: 88.9, height: 50.8 }, 600)).toEqual({ width: 2100, height: 1200 });
  const png = withDpi(Uint8Array.from(times(35, (i) => i)), 300);
  // 11,811 pixels to the metre, with the checksum by Python's zlib.crc32.
  expect(Buffer.from(png.subarray(32)).toString('hex')).toBe(
    '20' + '000000097048597300002e2300002e230178a53f76' + '2122',
  );
});
