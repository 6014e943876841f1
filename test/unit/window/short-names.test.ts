import fc from 'fast-check';
import { expect, test } from 'vitest';
import { figureAsSvg } from '#shared/charts/draw/figure-as-svg';
import type { Figure } from '#shared/charts/figure';
import { shortNames } from '#shared/charts/short-names';
import { textWidth } from '#shared/charts/text-width';
import { shortName } from '#shared/report/parts';
import { namesApart } from '#renderer/ui/controls/names-apart';
import { axis, figureOf, namedAxis, points } from './sample-figures';

const around = (core: string, times = 1) =>
  `Temperature ${'of the cooling water '.repeat(times)}at ${core} ${'of the main reactor, '.repeat(times)}daily mean`;
const PLACES = ['inlet', 'outlet'];
const NAMES = PLACES.map((place) => around(place, 4));

const textsOf = (figure: Figure) =>
  [...figureAsSvg(figure, { width: 640, height: 420 }).matchAll(/>([^<]+)<\/text>/g)].map(
    ([, text]) => text,
  );

test.each<[string, Figure]>([
  ['up the side', figureOf([], { y: namedAxis(NAMES) })],
  ['along the bottom', figureOf([], { x: namedAxis(NAMES) })],
  ['as the titles of axes', figureOf([], { x: axis(0, 1, NAMES[0]), y: axis(0, 1, NAMES[1]) })],
  ['in the legend', figureOf(NAMES.map((name) => ({ ...points([1], [1]), name })))],
  ['beside points', figureOf([{ ...points([2, 6], [2, 6]), texts: NAMES }])],
])('long names %s keep the word in which they differ', (_, figure) => {
  const texts = textsOf(figure);
  for (const place of PLACES) expect(texts).toContainEqual(expect.stringContaining(place));
});

test('different names never read the same, and all fit', () => {
  const part = fc.constantFrom('', ' ', '1', '12', 'a', '…', ' #1', '东京', '😀', around('the'));
  const name = fc.array(part, { maxLength: 6 }).map((parts) => parts.join(''));
  const room = fc.integer({ min: 40, max: 300 });
  const property = fc.property(fc.uniqueArray(name, { size: 'medium' }), room, (names, room) => {
    const texts = names.map(shortNames(names, room));
    expect(new Set(texts).size).toBe(names.length);
    for (const text of texts) expect(textWidth(text)).toBeLessThan(room + 0.01);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('in very little room, the difference is all that is left', () => {
  expect(NAMES.map(shortNames(NAMES, 45))).toEqual(PLACES);
});

test('the page cuts a name itself, unless another would then read the same', () => {
  const other = 'Pressure in the second vessel, as the weekly median';
  const short = namesApart([...NAMES, other], 150, 12);
  expect(short(other)).toBe(other);
  expect(NAMES.map(short)).toEqual(PLACES.map((place) => expect.stringContaining(`…${place}`)));
});

test.each([1, 1000])('the text of a report tells apart names of %i phrases', (times) => {
  const [first, second] = PLACES.map((place) => shortName(around(place, times)));
  expect(first).not.toBe(second);
  expect(first.length).toBeLessThan(200);
});

test('a file has its whole title and its captions, in lines that fit', () => {
  const captions = [around('the gate', 5), null, '样本中的行。'.repeat(20)];
  const texts = textsOf(figureOf([], { title: NAMES[0], captions }));
  expect(texts.join(' ')).toContain(NAMES[0]);
  expect(texts.join(' ')).toContain(captions[0]);
  expect(texts.join('')).toContain(captions[2]);
  expect(Math.max(...texts.map((text) => textWidth(text)))).toBeLessThan(640);
});
