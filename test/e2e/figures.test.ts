import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './app';
import { button, cellsOf, choose, fileWith, grid, settled, show } from './screen';

const LABEL = '<script>&"';
const TABLE = `a,b,kind
1.5,2.5,"<script>&"""
2.5,1.5,=1+1
3.5,4.5,"<script>&"""
4.5,3.5,=1+1
`;

test('a chart is saved and copied, and so are its numbers and a table', async ({
  launch,
  folder,
}) => {
  const app = await launch(await fileWith(folder, 'marks.csv', TABLE));
  const { window, electron } = app;
  await settled(window);
  await show(window, 'Reduce');
  await choose(window, 'Colour by', 'Colour: kind');
  await expect(window.getByRole('listitem').filter({ hasText: LABEL })).toBeVisible();

  const opener = button(window, 'Save or copy the chart “Scores”');
  async function pick(name: string) {
    await opener.click();
    await window.getByRole('menuitem', { name }).click();
  }
  async function saved(format: string) {
    const path = join(folder, `scores.${format.toLowerCase()}`);
    await app.answerSaveDialog(path);
    await pick(`Save as ${format}…`);
    await expect(
      window.getByText(`Saved the chart as scores.${format.toLowerCase()}`),
    ).toBeVisible();
    await button(window, 'Dismiss').click();
    return readFile(path);
  }
  const copiedRows = async () =>
    (await electron.evaluate(({ clipboard }) => clipboard.readText()))
      .split(/\r?\n/)
      .map((line) => line.split('\t'));

  const svg = await window.evaluate(
    (text) => {
      const root = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
      const circle = root.querySelector('circle');
      return {
        width: Number(root.getAttribute('width')),
        strays: root.querySelectorAll('parsererror, script').length,
        texts: [...root.querySelectorAll('text')].map((each) => each.textContent),
        x: Number(circle?.getAttribute('cx')),
        y: Number(circle?.getAttribute('cy')),
      };
    },
    String(await saved('SVG')),
  );
  expect(svg.strays).toBe(0);
  expect(svg.texts).toEqual(expect.arrayContaining(['Scores', LABEL, 'PC1 (80.0%)']));
  expect(svg.texts).toContain(await window.getByText(/^PC1 and PC2 are both kept/).textContent());

  // The PNG is three times as fine, and has a blue point where the SVG has its first.
  const png = await window.evaluate(
    async ({ bytes, x, y }) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context?.drawImage(picture, -Math.round(3 * x), -Math.round(3 * y));
      const [red, , blue] = context?.getImageData(0, 0, 1, 1).data ?? [];
      return { width: picture.width, isBlue: blue > red + 100 };
    },
    { bytes: [...(await saved('PNG'))], x: svg.x, y: svg.y },
  );
  expect(png).toEqual({ width: 3 * svg.width, isBlue: true });

  await pick('Copy the picture');
  await expect(window.getByText('Copied the chart as a picture')).toBeVisible();
  const copied = await electron.evaluate(async ({ clipboard, nativeImage }) => {
    // Electron 25 has only the first way, and 45 only the second.
    const older = clipboard as { readImage?: () => Electron.NativeImage };
    if (older.readImage) return older.readImage().getSize();
    const item = (await clipboard.read()).find(({ types }) => types.includes('image/png'));
    const picture = (await item?.getType('image/png')) as Blob;
    return nativeImage.createFromBuffer(Buffer.from(await picture.arrayBuffer())).getSize();
  });
  expect(copied.width).toBe(png.width);

  await opener.press('Enter');
  await expect(window.getByRole('menuitem').first()).toBeFocused();
  await window.keyboard.press('ArrowUp');
  await window.keyboard.press('Enter');
  await expect(cellsOf(grid(window, 'Scores'), 4)).toHaveCount(4);
  await window.getByRole('dialog').getByRole('button', { name: 'Copy' }).click();
  await expect(button(window, 'Copied')).toBeVisible();
  const numbers = await copiedRows();
  expect(numbers[0]).toEqual(['Series', 'Row', 'PC1 (80.0%)', 'PC2 (20.0%)']);
  expect(numbers).toContainEqual(["'=1+1", '2', expect.any(String), expect.any(String)]);
  await window.keyboard.press('Escape');
  await expect(opener).toBeFocused();

  // The correlation of a and b is 0.6, so the eigenvalues are 1 ± 0.6.
  await button(window, 'Table').click();
  await button(window, 'Copy the table “Eigenvalues”').click();
  await expect(button(window, 'Copied')).toBeVisible();
  const [, first, second] = await copiedRows();
  expect([...first, ...second].map(Number)).toEqual(
    [1, 1.6, 0.8, 0.8, 2, 0.4, 0.2, 1].map((value) => expect.closeTo(value, 12)),
  );
});

test('Escape closes a chart’s menu, and leaves the dialog around it open', async ({ window }) => {
  await button(window, /^Palmer penguins/).click();
  await button(window, 'Why?').click();
  await button(window, 'Kaiser k = 1').click();
  const opener = button(window, 'Save or copy the chart “Kaiser”');
  await opener.click();
  await expect(window.getByRole('menuitem').first()).toBeFocused();
  await window.keyboard.press('Escape');
  await expect(window.getByRole('menu')).toBeHidden();
  await expect(opener).toBeFocused();

  await opener.click();
  await window.getByRole('menuitem', { name: 'Show the numbers' }).click();
  // R gives 2.7538 for the first eigenvalue.
  await expect(cellsOf(grid(window, 'Kaiser'), 1)).toHaveText(['1', '2.7538', '1.0000']);
});

test('a histogram and the 3D plot give their numbers', async ({ window }) => {
  await button(window, /^Palmer penguins/).click();
  await settled(window);
  await show(window, 'Data');
  await button(window, 'Histogram of Body Mass (g)').click();
  // In R: table(cut(mass, seq(2700, 6300, 225), right = FALSE, include.lowest = TRUE)).
  const bins = grid(window, 'Histogram of Body Mass (g)');
  await expect(cellsOf(bins, 1)).toHaveText(['2,700', '2,925', '7']);
  await bins.press('End');
  await expect(cellsOf(bins, 16)).toHaveText(['6,075', '6,300', '1']);
  await window.keyboard.press('Escape');

  await show(window, 'Explore');
  await button(window, 'Rows').click();
  await button(window, '3D').click();
  await window.getByRole('application', { name: /turn/ }).press('ArrowLeft');
  await button(window, 'Save or copy the chart “Scores”').click();
  await window.getByRole('menuitem', { name: 'Show the numbers' }).click();
  // The first row's scores by prcomp, whose signs are arbitrary.
  await expect(cellsOf(grid(window, 'Scores'), 1)).toHaveText([
    'Adelie',
    '1',
    /^−?1\.8407$/,
    /^−?0\.0476$/,
    /^−?0\.2325$/,
  ]);
});
