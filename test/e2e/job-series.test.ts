import { join } from 'node:path';
import { expect, test } from './app';
import { readSvg, savedFigure, setUpFigure } from './figure-dialog';
import { card, copiedTable, jobNamed, MONITORING, near, recordsOf, startFrom } from './jobs';
import {
  button,
  cellsOf,
  choose,
  chosen,
  enter,
  exported,
  field,
  grid,
  headline,
  settled,
  show,
  statusBar,
} from './screen';
import { hasSharedData, SHARED_DATA } from './tables';

const NAMES = ['Level', 'Slope', 'Curvature'];

test('yields end in level, slope and curvature over time, with the unusual days explained', async ({
  launch,
  folder,
}) => {
  test.skip(!hasSharedData, 'The public files are not at hand');
  const [job, { outliers, fitted, worst }] = [jobNamed('Daily changes'), MONITORING.yields];
  const app = await launch(join(SHARED_DATA, 'us_treasury_levels.parquet'));
  const { window } = app;
  await settled(window);
  await startFrom(window, 'Time series');
  await button(window, 'Add a condition').click();
  await choose(window, 'Column', 'date');
  await choose(window, 'Relation', '≥');
  await enter(window, 'Compared with', '2022-01-01');
  await expect(statusBar(window)).toContainText(`${job.rowsUsed.toLocaleString('en')} used`);

  await show(window, 'Reduce');
  await enter(window, 'Components (k)', '3');
  await expect(headline(window)).toContainText('3 components keep');
  await choose(window, 'Colour by', 'Shade: date');
  await expect(card(window, 'Scores').getByRole('listitem').last()).toHaveText(
    /^date\s*2020-\d\d-\d\d\s*2026-\d\d-\d\d$/,
  );

  await show(window, 'Explore');
  await button(window, 'Name or flip components…').last().click();
  for (const [at, name] of NAMES.entries()) await enter(window, `Name of PC${at + 1}`, name);
  await window.keyboard.press('Escape');
  await button(window, 'Rows').click();
  await button(window, 'Over time').click();
  await choose(window, 'Colour by', 'No colour');
  await expect(chosen(window, 'Order of the rows')).toHaveText('Order: date');
  for (const name of NAMES)
    await expect(
      window.getByRole('img', { name: new RegExp(`date across, ${name} `) }),
    ).toBeVisible();
  await field(window, 'Fit the axes without left-out rows').check();
  await setUpFigure(window, 'Slope over date');
  const { texts } = await readSvg(
    window,
    String(await savedFigure(app, join(folder, 'slope.svg'))),
  );
  expect(texts.filter((text) => /^20\d\d$/.test(text))).toEqual([
    '2022',
    '2023',
    '2024',
    '2025',
    '2026',
  ]);

  await button(window, 'Outliers').click();
  await expect(window.getByRole('main')).toContainText(`${fitted} of 1,078 fitted rows lie beyond`);
  await expect(card(window, 'Control charts').getByRole('img')).toHaveCount(2);
  const listed = await copiedTable(app, 'Outliers');
  expect(listed).toHaveLength(outliers);
  expect(listed.slice(0, 3).map(([, date, , t2, q]) => [date, Number(t2), Number(q)])).toEqual(
    worst.map(({ date, t2, q }) => [date, ...near([t2, q])]),
  );
  // The first of these is the worst by T², and the third by Q.
  await expect(card(window, /^Contributions for row \d+ \(2023-03-13\)/)).toContainText(
    'adds most to T²',
  );
  await cellsOf(grid(window, 'Outliers'), 3).first().click();
  await expect(card(window, /^Contributions for row \d+ \(2023-03-21\)/)).toContainText(
    `${worst[2].mostOfQ} adds most to Q`,
  );

  await field(window, 'Add T², Q and an outlier mark to exports').check();
  const days = recordsOf(await exported(app, join(folder, 'factors.csv')));
  const worstDay = days.find(({ date }) => date === worst[0].date);
  expect(NAMES.map((name) => Number(worstDay[name]))).toEqual(near(worst[0].scores));
  expect(days.filter(({ outlier }) => outlier === '1')).toHaveLength(outliers);
  const inFit = days.filter(({ date }) => date >= '2022');
  const varianceOf = (name: string) =>
    inFit.reduce((sum, day) => sum + Number(day[name]) ** 2, 0) / (inFit.length - 1);
  expect(NAMES.map(varianceOf)).toEqual(near(job.eigenvalues.slice(0, 3), 10));
});
