import { expect, test } from 'vitest';
import { rankingOf } from '#shared/output/ranking';
import { isReversed, withOtherDirection } from '#shared/prepare/directions';
import { clipboardHtml, clipboardRows } from '#shared/report/printed-clipboard';

test('scores that differ only by rounding share a rank', () => {
  const { ranks, order } = rankingOf(Float64Array.of(0.1 + 0.2, NaN, 0.3, 1, 0.299999));
  expect([...ranks]).toEqual([2, 0, 2, 1, 4]);
  expect([...order]).toEqual([3, 0, 2, 4]);
});

test('turning an indicator changes its direction alone, whatever steps there are', () => {
  const all = ['a', 'b', 'c'];
  const reverse = (more = {}) => ({ name: 'reverse', options: {}, ...more });
  const lists = [
    [],
    [reverse()],
    [reverse({ isOff: true })],
    [reverse({ columns: ['a'] })],
    [reverse({ columns: ['a', 'b'] }), { name: 'sqrt', options: {} }, reverse({ columns: ['b'] })],
  ];
  for (const steps of lists)
    for (const turned of all) {
      const after = withOtherDirection(steps, turned, all);
      expect(all.filter((each) => isReversed(after, each) !== isReversed(steps, each))).toEqual([
        turned,
      ]);
      expect(after.some(({ columns }) => columns?.length === 0)).toBe(false);
    }
});

test('a copied table has numbers as printed, and names that neither run nor mark up', () => {
  const table = {
    ...{ title: 'T', note: 'a < b', labelHeadings: ['Feature'], headings: ['=A1', 'PC2'] },
    rows: [{ labels: ['=1+<b>'], values: [-0.666, NaN], strongAt: 0 }],
    footer: [],
  };
  expect(clipboardRows(table)[1]).toEqual(['=1+<b>', -0.67, '']);
  const html = clipboardHtml(table);
  expect(html).toContain('<strong>−0.67</strong>');
  expect(html).not.toMatch(/>=|\+<b>|a < b/);
});
