import { describe, expect, test } from 'vitest';
import { dateTicks, formatDate } from '#shared/charts/dates';
import { associationSentences } from '#shared/charts/labels/association-text';
import { boxTable } from '#shared/charts/labels/by-label-figure';
import { rowSetOf } from '#shared/table/row-set';
import { labelScale } from '#engine/queries/gather/read-label';
import { csvOf, expectClose, fixture, randomRows, readJson } from '../support';
import { ask, fit, read, refit, work } from './tables';

describe('against R', () => {
  const r = readJson(fixture('associations.json'));
  const roles = { 1: 'label', 2: 'label', 4: 'label' };
  /** Without the row that R leaves out of its fit. */
  const analysisOf = async () => {
    const { table } = await read(r.csv.join('\n'));
    return refit(table, { roles, leftOut: rowSetOf([19], table.rows) });
  };

  test('r² and p are those of the fitted rows that have the label', async () => {
    const { related } = await ask('associations', await analysisOf(), { k: 3 });
    expect(related.map(({ label, kind, rows }) => [label, kind, rows])).toEqual([
      ['site', 'classes', 45],
      ['batch', 'classes', 46],
      ['dose', 'number', 44],
      ['day', 'date', 46],
      ['stamp', 'number', 46],
    ]);
    for (const { label, r2, p } of related) {
      // The stamp is the day, far from 0.
      const wanted = r.related[label] ?? r.related.day;
      expectClose(r2, wanted.r2);
      expectClose(p.map(Math.log), wanted.p.map(Math.log));
    }
  });

  test('with each row many times over, r² stays the same across blocks', async () => {
    const [header, ...lines] = r.csv.toSpliced(20, 1);
    const text = lines.map((line) => `${line}\n`.repeat(2000)).join('');
    const analysis = await fit(`${header}\n${text}`, { roles });
    expect(analysis.table.blocks.length).toBeGreaterThan(1);
    const { related } = await ask('associations', analysis, { k: 3 });
    expectClose(
      related.slice(0, 4).map(({ r2 }) => r2),
      Object.values(r.related).map(({ r2 }) => r2),
    );
  });

  test('the sentences name the label behind each component', async () => {
    const found = await ask('associations', await analysisOf(), { k: 2 });
    expect(associationSentences(found)).toEqual([
      `PC1 mostly follows site (r² = ${r.related.site.r2[0].toFixed(2)}).`,
      `PC2 mostly follows dose (r² = ${r.related.dose.r2[1].toFixed(2)}).`,
    ]);
  });

  test('a box has the quartiles of its class', async () => {
    const question = { k: 3, component: 0, column: 0, asClasses: true };
    const { rows } = boxTable(await ask('scoresByLabel', await analysisOf(), question));
    expectClose(rows.find(([name]) => name === 'north').slice(3, 6), r.northQuartiles);
  });
});

test('a label that cannot serve is left out with its reason', async () => {
  const rows = randomRows(2400, 3).map((row, at) => [
    ...[`row ${at}`, `pair ${at >> 1}`, 'same', at < 9 ? `few ${at}` : '', `group ${at % 3}`],
    ...row,
  ]);
  const names = ['name', 'pair', 'one', 'few', 'group', 'a', 'b', 'c'];
  const roles = { 2: 'label', 3: 'label' };
  const { related, unfit } = await ask('associations', await fit(csvOf(rows, names), { roles }), {
    k: 2,
  });
  expect(related.map(({ label }) => label)).toEqual(['group']);
  expect(Object.fromEntries(unfit.map(({ label, reason }) => [label, reason]))).toEqual({
    name: 'manyClasses',
    pair: 'manyClasses',
    one: 'constant',
    few: 'identifier',
  });
});

describe('a label along an axis', () => {
  async function scaleOf(cells) {
    const rows = randomRows(cells.length, 2).map((row, at) => [cells[at], ...row]);
    const { table } = await read(csvOf(rows, ['date', 'a', 'b']));
    return labelScale(table, { rows: [...cells.keys()], column: 0 }, work());
  }

  test.each([
    [['2024-02-29', '2024-03-01', '2025-01-13']],
    [['29/02/2024', '01/03/2024', '13/01/2025']],
    [['2/29/24', '3/1/24', '1/13/25']],
    [['20240229', '20240301', '20250113']],
    [['45351', '45352', '45670']],
  ])('%j are dates', async (cells) => {
    const { values, dating } = await scaleOf(cells);
    expect([...values].map(formatDate)).toEqual(['2024-02-29', '2024-03-01', '2025-01-13']);
    expect(dating.isGuessed).toBe(false);
  });

  test('the firsts of months are not days of January, and the guess is told', async () => {
    for (const cells of [
      ['01/11/2023', '01/12/2023', '01/01/2024'],
      ['11/01/2023', '12/01/2023', '01/01/2024'],
    ]) {
      const { values, dating } = await scaleOf(cells);
      expect([...values].map(formatDate)).toEqual(['2023-11-01', '2023-12-01', '2024-01-01']);
      expect(dating.isGuessed).toBe(true);
    }
  });

  test('words go by their numbers, or else as the file has them', async () => {
    expect((await scaleOf(['week 10', 'week 2', 'NA', 'week 2'])).classes).toEqual([
      'week 2',
      'week 10',
    ]);
    const { classes, values } = await scaleOf(['early', 'mid', '', 'late', 'mid']);
    expect([classes, [...values]]).toEqual([
      ['early', 'mid', 'late'],
      [0, 1, NaN, 2, 1],
    ]);
  });

  test.each([
    ['2021-11-15', '2024-02-01', ['2022', '2023', '2024']],
    ['2023-11-15', '2024-02-20', ['2023-12', '2024-01', '2024-02']],
    ['2024-02-27T12:00Z', '2024-03-01T12:00Z', ['2024-02-28', '2024-02-29', '2024-03-01']],
    ['2024-02-27T12:10Z', '2024-02-27T14:20Z', ['2024-02-27 13:00', '2024-02-27 14:00']],
  ])('from %s to %s the ticks are round', (from, to, texts) => {
    const { values, format } = dateTicks({ min: Date.parse(from), max: Date.parse(to) }, 280);
    expect(values.map(format)).toEqual(texts);
  });
});
