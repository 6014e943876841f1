import { join } from 'node:path';
import readWorkbook from 'read-excel-file/node';
import { readJson } from '../support';
import { expect, test } from './app';
import { explore, textsIn } from './explore';
import { button, choose, chooseMore, enter, exported, field, settled, show } from './screen';
import { hasSharedData, SHARED_DATA } from './tables';

const NAMES = ['Neuroticism', 'Extraversion', 'Conscientiousness', 'Agreeableness', 'Openness'];
const FLIPPED = [1, 4];
const ITEMS = [...'ACENO'].flatMap((scale) => [1, 2, 3, 4, 5].map((item) => `${scale}${item}`));
const CUT_OFF = 0.35;
/** From R, over each scale's five items with those that are worded negatively reversed. */
const ALPHAS = ['0.82', '0.77', '0.74', '0.72', '0.61'];

test.skip(!hasSharedData, 'It needs the public files');

test('a survey gives five named, obliquely rotated components in a table fit to print', async ({
  launch,
  folder,
  consoleErrors,
}) => {
  const job = readJson(join(SHARED_DATA, 'jobs.json')).find(({ name }) => /oblimin/.test(name));
  const signOf = (component) => (FLIPPED.includes(component) ? -1 : 1);
  const loadingsOf = (item) =>
    job.loadings.map((all, j) => signOf(j) * all[ITEMS.indexOf(item)]) as number[];
  const printed = (value) =>
    value
      .toFixed(2)
      .replace(/-(?=0.00)/, '')
      .replace('-', '−');

  const app = await launch(join(SHARED_DATA, 'bfi.sav'));
  const { window, electron } = app;
  await settled(window);
  await show(window, 'Data');
  for (const name of ['gender', 'education', 'age']) {
    await field(window, 'Search the columns').fill(name);
    await choose(window, `Role of ${name}`, 'Label');
  }
  await settled(window);
  await explore(window, 'Components');
  await enter(window, 'Components (k)', '5');
  await window.getByRole('complementary').getByLabel('Rotation').selectOption({ label: 'Oblimin' });
  await button(window, 'Name or flip components…').last().click();
  for (const [j, name] of NAMES.entries()) {
    await enter(window, `Name of PC${j + 1}`, name);
    await expect(window.getByRole('main')).toContainText(name);
  }
  for (const j of FLIPPED) await field(window, `Flip PC${j + 1}`).check();
  await window.keyboard.press('Escape');

  await explore(window, 'Loadings table');
  await enter(window, 'Hide loadings below', '35');
  await expect(window.getByRole('alert')).toContainText('from 0 to 1');
  await enter(window, 'Hide loadings below', String(CUT_OFF));
  await expect(window.getByRole('main')).toContainText('1 feature loads on several components');
  const [headings, ...lines] = await textsIn(window, 'Pattern matrix');
  const rows = lines.slice(0, ITEMS.length);
  expect(headings).toEqual(['Feature', ...NAMES, 'Communality']);
  expect(rows.map(([item]) => item[0]).join('')).toBe('NNNNNEEEEECCCCCAAAAAOOOOO');
  expect(rows.filter(([item]) => item.includes('†')).map(([item]) => item)).toEqual(['A5 †']);
  expect(rows.map((row) => row.slice(1, 6))).toEqual(
    rows.map(([item]) =>
      loadingsOf(item.slice(0, 2)).map((value) =>
        Math.abs(value) < CUT_OFF ? '' : printed(value),
      ),
    ),
  );
  expect(lines).toContainEqual(['Cronbach’s α', ...ALPHAS, '']);
  expect((await textsIn(window, 'Component correlations')).at(-1)).toEqual([
    'Openness',
    ...job.componentCorrelations[4].map((value, j) => printed(-signOf(j) * value)),
  ]);

  await button(window, 'Copy the table “Pattern matrix”').click();
  await expect(button(window, 'Copied')).toBeVisible();
  const [html, text] = await electron.evaluate(async ({ clipboard }) => {
    // Older Electrons have a call for each form.
    const older = clipboard as { readHTML?: () => string };
    const rich = async () => {
      const item = (await clipboard.read()).find(({ types }) => types.includes('text/html'));
      return ((await item.getType('text/html')) as Blob).text();
    };
    return [older.readHTML?.() ?? (await rich()), await clipboard.readText()];
  });
  expect(html).toMatch(
    /<table.*Neuroticism.*<strong>0\.82<\/strong>.*<\/table>.*oblimin rotation/s,
  );
  // A current Chromium complains of each inline style as it copies the table, but keeps them.
  expect(html).toMatch(/<th style="[^"]*border-top: ?1px solid black/);
  const others = consoleErrors.splice(0).filter((error) => !/^Applying inline style/.test(error));
  expect(others).toEqual([]);
  expect(html.match(/<tr/g)).toHaveLength(1 + lines.length);
  expect(text.split(/\r?\n/)[1]).toBe('N1\t0.82\t\t\t\t\t0.71');

  await app.answerSaveDialog(join(folder, 'survey.xlsx'));
  await chooseMore(window, 'Export tables…');
  await button(window, 'Export 13 tables…').click();
  await expect(window.getByRole('status').filter({ hasText: 'survey.xlsx' })).toBeVisible();
  const sheets = await readWorkbook(join(folder, 'survey.xlsx'));
  const sheet = sheets.find((each) => each.sheet === 'loadings_table').data;
  const asShown = (cell) => (typeof cell === 'number' ? printed(cell) : (cell ?? ''));
  expect(sheet.slice(0, 26).map((row) => row.map(asShown))).toEqual([headings, ...rows]);

  const report = await exported(app, join(folder, 'survey.html'), 'Save report…');
  expect(report).toMatch(/Pattern matrix.*A5 †.*smaller than 0\.35.*Component correlations/s);
  expect(report).toMatch(/KMO.*0\.85/);
});
