import { join } from 'node:path';
import { expect, test } from './app';
import {
  button,
  cellsOf,
  choose,
  enter,
  exported,
  field,
  fileWith,
  grid,
  headline,
  settled,
  show,
} from './screen';
import { noiseTable, PEOPLE } from './tables';

test('k follows the variance, and a value out of range is refused', async ({ window }) => {
  await button(window, /^Palmer penguins/).click();
  const k = field(window, 'Components (k)');

  await enter(window, 'Variance to keep', '85');
  await expect(k).toHaveValue('2');
  await field(window, 'Number of components').press('End');
  await expect(window.getByRole('radio', { name: 'Set k yourself' })).toBeChecked();

  await enter(window, 'Components (k)', '99');
  await expect(window.getByRole('alert')).toHaveText('k must be a whole number from 1 to 4.');
  await expect(k).toHaveValue('4');
  await enter(window, 'Variance to keep', '120');
  await expect(window.getByRole('alert')).toContainText('above 0% and at most 100%');
  await expect(headline(window)).toContainText('4 components keep 100.0%');
});

test('k moves with the marker, its keys and the rows of eigenvalues', async ({ window }) => {
  await button(window, /^Palmer penguins/).click();
  const k = field(window, 'Components (k)');
  const marker = window.getByRole('slider', { name: /Scree plot/ });

  await marker.hover();
  await window.mouse.down();
  await window.mouse.move(0, 300, { steps: 4 });
  await window.mouse.up();
  await expect(k).toHaveValue('1');
  await marker.press('ArrowRight');
  await expect(k).toHaveValue('2');

  await button(window, 'Table').click();
  const eigenvalues = window.getByRole('grid', { name: 'Eigenvalues' });
  await eigenvalues.getByRole('rowheader', { name: '4' }).click();
  await expect(k).toHaveValue('4');
  await eigenvalues.press('ArrowUp');
  await expect(k).toHaveValue('3');
});

test('scores are drawn on any two components, with a legend and tooltips', async ({ window }) => {
  await button(window, /^Palmer penguins/).click();
  const card = window.getByRole('region', { name: 'Scores' });
  await choose(window, 'Colour by', 'Colour: Island');
  await expect(card.getByRole('listitem')).toHaveText(['Biscoe', 'Dream', 'Torgersen']);
  await enter(window, 'Component on the y axis', '4');
  await expect(card.getByRole('img')).toHaveAccessibleName(/342 rows: PC1 \(68.8%\) across, PC4/);

  // Island and Sex stand behind the scores. R gives Row 1 the score −1.8407 on PC1.
  const table = grid(window, 'Reduced table');
  await expect(cellsOf(table, 1)).toHaveText([
    'Adelie',
    '−1.8407',
    /\d/,
    /\d/,
    'Torgersen',
    /MALE/i,
  ]);
  await button(window, 'Island').click();
  await expect(cellsOf(table, 1).nth(4)).toHaveText('Biscoe');

  await card.getByRole('img').hover({ force: true });
  await expect(window.getByRole('tooltip')).toContainText(
    /Row \d+Species(Adelie|Chinstrap|Gentoo)/,
  );
});

test('a table of rank 1 draws its one component against the row', async ({ launch, folder }) => {
  const { window } = await launch(await fileWith(folder, 'line.csv', 'a,b\n1.5,3\n4.5,9\n2,4\n'));
  await expect(headline(window)).toHaveText(
    '1 component keeps 100.0% of the variance in 2 features',
  );
  await expect(window.getByRole('img', { name: /^Scores of 3 rows.*Row up/ })).toBeVisible();
});

test('a long table says that its scores are a sample, and every row is in reach', async ({
  launch,
  folder,
}) => {
  // Enough rows to be taller than the grid lets an element be.
  const { window } = await launch(await fileWith(folder, 'long.csv', noiseTable(400_000, 2)));
  await expect(window.getByText(/of 400,000 rows: a sample, plus the extremes/)).toBeVisible();

  const table = grid(window, 'Reduced table');
  await enter(window, 'Go to row', '234,567');
  await expect(cellsOf(table, 234_567).first()).toHaveText('r234567');
  await table.press('ArrowUp');
  await expect(table.getByRole('rowheader').first()).toHaveText('234,566');
  await table.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(cellsOf(table, 400_000).first()).toHaveText('r400000');
});

test('the export holds the scores on screen, of the kind chosen', async ({ launch, folder }) => {
  const app = await launch(await fileWith(folder, 'people.csv', PEOPLE));
  const firstScore = cellsOf(grid(app.window, 'Reduced table'), 1).nth(1);
  await expect(firstScore).toHaveText(/\d/);
  const centred = await firstScore.innerText();
  await choose(app.window, 'Scores', 'Whitened');
  await expect(firstScore).toHaveText(new RegExp(`^(?!\\s*${centred}).*\\d`));

  const lines = (await exported(app, join(folder, 'out.csv'))).split(/\r?\n/);
  expect(Number(lines[1].split(',')[1])).toBeCloseTo(
    Number(await firstScore.getAttribute('title')),
    12,
  );
  expect(lines[3]).toMatch(/^Cy,+$/);
});

test('the rebuilt table at full rank gives back the input', async ({ launch, folder }) => {
  const app = await launch(await fileWith(folder, 'people.csv', PEOPLE));
  await enter(app.window, 'Variance to keep', '100');
  const csv = await exported(app, join(folder, 'out.csv'), 'Export rebuilt table…');
  const [header, ann] = csv.split(/\r?\n/).map((line) => line.split(','));
  expect(header).toEqual(['name', 'height', 'mass', 'age']);
  expect(Number(ann[2])).toBeCloseTo(58.5, 9);
});

test('the CSV style is used, and remembered after a restart', async ({ launch, folder }) => {
  const file = await fileWith(folder, 'people.csv', PEOPLE);
  const first = await launch(file);
  await button(first.window, 'Columns and CSV style').click();
  await first.window.getByRole('radio', { name: /with semicolons/ }).check();
  expect(await exported(first, join(folder, 'a.csv'))).toMatch(/^\uFEFFname;PC1.*\r?\nAnn;-?\d,\d/);
  await first.close();

  const second = await launch(file);
  await settled(second.window);
  await button(second.window, 'Columns and CSV style').click();
  await expect(second.window.getByRole('radio', { name: /with semicolons/ })).toBeChecked();
});

test('labels stay text on screen and in the export, which says so', async ({ launch, folder }) => {
  const text = PEOPLE.replace('Ann', '<b>Ann</b>').replace('Bo', '=1+1');
  const app = await launch(await fileWith(folder, 'people.csv', text));
  await expect(cellsOf(grid(app.window, 'Reduced table'), 1).first()).toHaveText('<b>Ann</b>');
  expect(await exported(app, join(folder, 'out.csv'))).toContain("'=1+1");
  await expect(app.window.getByRole('status')).toContainText('leading apostrophe');
});

test('a long rotation gives way to another k', async ({ launch, folder }) => {
  const { window } = await launch(await fileWith(folder, 'wide.csv', noiseTable(200, 5000)));
  await settled(window);
  await show(window, 'Reduce');
  await enter(window, 'Components (k)', '190');
  await choose(window, 'Rotation', 'Varimax');
  const card = (name: string) => window.getByRole('region', { name, exact: true });
  await expect(window.locator('[aria-busy="true"]').first()).toBeVisible();

  await enter(window, 'Components (k)', '2');
  await expect(card('Scores').getByRole('img')).toBeVisible();
  await expect(cellsOf(grid(window, 'Reduced table'), 1)).toHaveText(['r1', /\d/, /\d/]);
});
