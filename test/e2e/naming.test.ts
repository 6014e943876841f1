import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './app';
import { button, choose, enter, exported, field, prepare, settled, show } from './screen';

test('a name and a flip reach charts, exports and projects, and never stay on another component', async ({
  app,
  window,
  folder,
  launch,
}) => {
  const main = window.getByRole('main');
  const cellsIn = async (name: string) =>
    (await exported(app, join(folder, name))).split(/\r?\n/).map((line) => line.split(','));
  await button(window, /^Palmer penguins/).click();
  await settled(window);
  await enter(window, 'Components (k)', '3');
  const plain = await cellsIn('plain.csv');

  await button(window, 'Name or flip components…').click();
  await enter(window, 'Name of PC1', 'Size <b>');
  await enter(window, 'Name of PC2', 'size <B>');
  await expect(window.getByRole('alert')).toHaveText(
    'Two components cannot both be called “size <B>”.',
  );
  await enter(window, 'Name of PC2', 'Bill');
  await field(window, 'Flip PC2').check();
  await expect(window.getByRole('row', { name: /^PC2/ }).getByRole('cell').nth(3)).toHaveText('–');
  await window.keyboard.press('Escape');
  await expect(window.getByRole('img', { name: /Size <b> \(.*Bill \(/ })).toBeVisible();

  const named = await cellsIn('named.csv');
  expect(named[0].slice(-3)).toEqual(['Size <b>', 'Bill', 'PC3']);
  const [first, second, third] = plain[1].slice(-3).map(Number);
  expect(named[1].slice(-3).map(Number)).toEqual([first, -second, third]);

  await show(window, 'Explore');
  await expect(main).toContainText('Loadings of Size <b>');
  await choose(window, 'Rotation', 'Promax');
  const warning = window.getByRole('listitem').filter({ hasText: '“Bill” is not in use' });
  await expect(warning).toBeVisible();
  expect((await cellsIn('rotated.csv'))[0]).not.toContain('Bill');
  await choose(window, 'Rotation', 'None');
  await expect(warning).toBeHidden();
  await prepare(window, 'Scaling', 'By range');
  await settled(window);

  await app.answerSaveDialog(join(folder, 'report.html'));
  await app.clickMenu('saveReport');
  await expect(window.getByText(/Saved.*report.html/)).toBeVisible();
  const report = await readFile(join(folder, 'report.html'), 'utf8');
  expect(report).toContain('The sign of Bill was reversed.');
  expect(report).toContain('Size &lt;b&gt; (');

  await app.answerSaveDialog(join(folder, 'named.scree'));
  await app.clickMenu('saveProject');
  await expect(window.getByText(/named.scree/).first()).toBeVisible();
  await app.close();
  const again = await launch(join(folder, 'named.scree'));
  await expect(again.window.getByRole('img', { name: /Size <b> \(.*Bill \(/ })).toBeVisible();
});
