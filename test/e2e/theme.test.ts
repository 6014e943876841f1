import { join } from 'node:path';
import { expect, test } from './app';
import { savedFigure, setUpFigure } from './figure-dialog';
import { button, fileWith, settled, show } from './screen';
import { PEOPLE } from './tables';
import { setTheme } from './tour';

const ACCENTS = { light: '58,88,217', dark: '143,165,255' };

test('charts follow a change of theme, and saved ones stay light', async ({ launch, folder }) => {
  const app = await launch(await fileWith(folder, 'people.csv', PEOPLE));
  const { window } = app;
  await settled(window);
  await show(window, 'Reduce');

  const chart = window.getByRole('region', { name: 'Scree plot' }).locator('canvas');
  const accentsDrawn = () =>
    chart.evaluate((canvas: HTMLCanvasElement, accents) => {
      const data =
        canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
      const colours = new Set();
      for (let at = 0; at < data.length; at += 4) colours.add(data.slice(at, at + 3).join());
      return accents.filter((colour) => colours.has(colour));
    }, Object.values(ACCENTS));

  async function saved(name: string) {
    await setUpFigure(window, 'Scree plot');
    return savedFigure(app, join(folder, name));
  }

  const files = [];
  for (const theme of ['dark', 'light'] as const) {
    await setTheme(app, theme);
    await expect.poll(accentsDrawn).toEqual([ACCENTS[theme]]);
    await expect(button(window, 'Export reduced CSV…')).toHaveCSS(
      'background-color',
      `rgb(${ACCENTS[theme].replaceAll(',', ', ')})`,
    );
    const svg = String(await saved(`${theme}.svg`));
    files.push({ svg, png: await saved(`${theme}.png`) });
  }
  const [dark, light] = files;
  expect(dark.svg).toContain('#3a58d9');
  expect(dark.svg).toBe(light.svg);
  expect(dark.png.equals(light.png)).toBe(true);
});
