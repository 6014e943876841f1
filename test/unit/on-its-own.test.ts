import { expect, test } from 'vitest';
import { figureAsSvg } from '#shared/charts/draw/figure-as-svg';
import { onItsOwn } from '#shared/charts/on-its-own';

const axis = { title: '', unit: 'number', min: 0, max: 1 };
const line = (name) => ({ kind: 'line', name, colour: 'ink', dots: false, x: [0, 1], y: [0, 1] });

/** The texts in the file of a chart that is tiny and has no legend on screen. */
function textsOf(parts) {
  const shown = {
    title: 'T',
    description: '',
    x: axis,
    y: axis,
    series: [],
    markers: [],
    legend: false,
    ...parts,
  };
  const { figure, size } = onItsOwn(shown, { width: 200, height: 120 });
  return [...figureAsSvg(figure, size).matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
}

test('a file has a legend wherever there are series to tell apart', () => {
  expect(textsOf({ series: [line('One'), line('Two')] })).toEqual(
    expect.arrayContaining(['One', 'Two']),
  );
  expect(textsOf({ series: [line('One')] })).not.toContain('One');
});

test.each([13, 30, 60])('a file has room for all of %i names on both axes', (count) => {
  const names = Array.from({ length: count }, (_, i) => `a long feature name ${i}`);
  const named = { ...axis, min: -0.5, max: count - 0.5 };
  const texts = textsOf({
    x: { ...named, names: names.map((name) => name.toUpperCase()) },
    y: { ...named, names },
    series: [line('One'), line('Two')],
  });
  expect(texts).toEqual(expect.arrayContaining(names));
});
