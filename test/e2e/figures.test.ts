import { join } from 'node:path';
import { expect, test } from './app';
import { figureDialog, previewed, readSvg, savedFigure, setUpFigure } from './figure-dialog';
import {
  button,
  cellsOf,
  choose,
  chosen,
  enter,
  exported,
  field,
  fileWith,
  grid,
  open,
  settled,
  show,
} from './screen';

const LABEL = '<script>&"';
const TITLE = '主成分 <b>&"';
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
  const copiedRows = async () =>
    (await electron.evaluate(({ clipboard }) => clipboard.readText()))
      .split(/\r?\n/)
      .map((line) => line.split('\t'));

  const note = await window.getByText(/^PC1 and PC2 are both kept/).textContent();
  await setUpFigure(window, 'Scores');
  await button(window, 'inches').click();
  await enter(window, 'Width', '1000');
  await expect(figureDialog(window).getByRole('alert')).toHaveText(
    'The width must be a number from 0.8 to 19.6 inches.',
  );
  for (const name of ['Width', 'Height']) await enter(window, name, '19');
  await enter(window, 'Resolution', '1200');
  await expect(figureDialog(window)).toContainText('at most 100 million pixels');
  await expect(button(window, 'Save as PNG…')).toBeDisabled();
  await enter(window, 'Height', '0.8');
  await expect(figureDialog(window)).toContainText('The text leaves no room for the plot');
  await expect(button(window, 'Save as SVG…')).toBeDisabled();
  await enter(window, 'Width', '5');
  await enter(window, 'Height', '3.5');
  await enter(window, 'Resolution', '200');
  // The preview follows the typing, and what is still being typed is saved.
  await field(window, 'Title').fill(TITLE);
  await expect.poll(() => previewed(window)).toContain('主成分 &lt;b&gt;');
  const preview = await previewed(window);
  expect(String(await savedFigure(app, join(folder, 'scores.svg')))).toBe(preview);
  const svg = await readSvg(window, preview);
  expect(svg).toMatchObject({ size: ['5in', '3.5in'], strays: 0 });
  expect(svg.texts).toEqual(expect.arrayContaining([TITLE, LABEL, 'PC1 (80.0%)', note]));

  // The PNG has a blue point where the SVG has its first.
  await setUpFigure(window, 'Scores');
  const pngFile = await savedFigure(app, join(folder, 'scores.png'));
  expect(pngFile.readUInt32BE(pngFile.indexOf('pHYs') + 4) * 0.0254).toBeCloseTo(200, 1);
  const png = await window.evaluate(
    async ({ bytes, x, y, units }) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const { width, height } = picture;
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context?.drawImage(
        picture,
        -Math.round((x * width) / units),
        -Math.round((y * width) / units),
      );
      const [red, , blue] = context?.getImageData(0, 0, 1, 1).data ?? [];
      return { width, height, isBlue: blue > red + 100 };
    },
    { bytes: [...pngFile], ...svg.points[0], units: svg.units },
  );
  expect(png).toEqual({ width: 1000, height: 700, isBlue: true });

  await setUpFigure(window, 'Scores');
  const pdf = (await savedFigure(app, join(folder, 'scores.pdf'))).toString('latin1');
  const pages = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  expect(pages.map(([, ...sides]) => sides.map(Number))).toEqual([
    [expect.closeTo(5 * 72, 0), expect.closeTo(3.5 * 72, 0)],
  ]);
  expect(pdf).toContain('/ToUnicode');
  expect(pdf).not.toMatch(/\/Subtype \/Image/);

  await setUpFigure(window, 'Scores');
  await button(window, 'Copy the picture').click();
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

test('a figure’s settings are undone, follow groups and components, and last in a project', async ({
  app,
  window,
  folder,
}) => {
  await button(window, /^Palmer penguins/).click();
  await settled(window);
  const gentoo = window.getByRole('listitem').filter({ hasText: 'Gentoo' }).locator('svg');
  await setUpFigure(window, 'Scores');
  await enter(window, 'Y axis', 'Beak shape');
  await field(window, 'Colour of Gentoo').fill('#aa0055');
  await choose(window, 'Named points', 'All');
  await choose(window, 'Names from', 'Row number');
  await expect(figureDialog(window)).toContainText(/\d+ names found no room/);
  const missed = /(\d+) names found/.exec(await figureDialog(window).innerText())?.[1];
  const { texts, points, overlapping } = await readSvg(window, await previewed(window));
  const written = (await previewed(window)).match(/<text [^>]* stroke=/g) ?? [];
  expect(written.length + Number(missed)).toBe(342);
  expect(overlapping).toEqual([]);
  expect(texts).toContain('Beak shape');
  expect(points.filter(({ colour }) => colour === '#aa0055')).toHaveLength(123);

  await choose(window, 'Legend', 'None');
  await expect.poll(() => previewed(window)).not.toContain('Gentoo');
  await app.clickMenu('undo');
  await expect(chosen(window, 'Legend')).toHaveText('Above');
  const preview = await previewed(window);
  await window.keyboard.press('Escape');

  const project = join(folder, 'penguins.scree');
  await exported(app, project, 'Save project');
  expect(await exported(app, join(folder, 'report.html'), 'Save report…')).toContain('#aa0055');
  await enter(window, 'Component on the y axis', '3');
  await setUpFigure(window, 'Scores');
  await expect(field(window, 'Y axis')).toHaveValue(/^PC3/);
  await expect(figureDialog(window)).toContainText(/“Beak shape” is not used, because .*PC2/);
  expect(await previewed(window)).not.toContain('Beak shape');
  await button(window, 'Use it here').click();
  await expect.poll(() => previewed(window)).toContain('Beak shape');
  await button(window, 'Reset this figure').click();
  await expect(gentoo).toHaveCSS('fill', 'rgb(0, 158, 115)');
  await window.keyboard.press('Escape');

  await app.answerQuestion(true);
  await open(app, project);
  await expect(gentoo).toHaveCSS('fill', 'rgb(170, 0, 85)');
  await settled(window);
  await setUpFigure(window, 'Scores');
  await expect.poll(() => previewed(window)).toBe(preview);
  await window.keyboard.press('Escape');
  await show(window, 'Explore');
  await button(window, 'Rows').click();
  await button(window, '3D').click();
  await expect(gentoo).toHaveCSS('fill', 'rgb(170, 0, 85)');

  await show(window, 'Reduce');
  await setUpFigure(window, 'Scores');
  await app.clickMenu('language.zh-Hans');
  await expect(chosen(window, '标注的点')).toHaveText('全部');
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
