import type { Page } from '@playwright/test';
import { expect, test } from './app';
import {
  button,
  choose,
  enter,
  field,
  headline,
  settled,
  show,
  showCompared,
  statusBar,
} from './screen';
import { setRoom, tour } from './tour';

/** What scrolls sideways, sticks out of its card, or is too small to be read. */
function misfits(window: Page) {
  return window.evaluate(() => {
    const all = (selector: string) => [...document.querySelectorAll(selector)];
    const sideways = all('html, .screen, header, main, aside, dialog, .card').filter(
      (each) => each.scrollWidth > each.clientWidth + 1,
    );
    const squeezed = all('canvas').filter(
      (each) => Math.min(each.clientWidth, each.clientHeight) < 80,
    );
    const outside = all('dialog, [role="menu"]').filter((each) => {
      const { left, top, right, bottom } = each.getBoundingClientRect();
      return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    });
    return [...sideways, ...squeezed, ...outside].map((each) => each.outerHTML.slice(0, 160));
  });
}

for (const zoom of [1, 2]) {
  test(`every screen fits the smallest window at ${100 * zoom}%`, async ({
    app,
    window,
    folder,
  }) => {
    test.slow();
    await setRoom(app, 1024, 700, zoom);
    await tour(app, folder, (screen) => expect.poll(() => misfits(window), screen).toEqual([]));
  });
}

test('in a low window, a chosen tab of Compare comes wholly into view', async ({ app, window }) => {
  await setRoom(app, 1024, 700, 1);
  await button(window, /^Cars/).click();
  await settled(window);
  await show(window, 'Compare');
  await showCompared(window, 'One feature');
  const band = window.getByRole('region', { name: 'One feature, rebuilt against original' });
  await expect(band).toBeInViewport({ ratio: 0.99 });
});

test('zoomed, the settings fold away and k stays in reach', async ({ app, window }) => {
  await setRoom(app, 1024, 700, 2);
  await button(window, /^Palmer penguins/).click();
  await settled(window);
  await show(window, 'Reduce');
  await expect(headline(window)).toBeInViewport({ ratio: 1 });
  await statusBar(window).scrollIntoViewIfNeeded();
  await expect(field(window, 'Components (k)')).toBeInViewport({ ratio: 1 });
  await enter(window, 'Components (k)', '2');
  await expect(headline(window)).toContainText('2 components keep');

  await show(window, 'Prepare');
  const [opener, scaling] = [
    button(window, /^Settings/),
    window.getByRole('combobox', { name: 'Scaling' }),
  ];
  await expect(scaling).toBeHidden();
  await opener.press('Enter');
  await choose(window, 'Scaling', 'None');
  await expect(statusBar(window)).toContainText('Not scaled');
  await scaling.press('Escape');
  await expect(scaling).toBeHidden();
  await expect(opener).toBeFocused();
});

test('the window opens at the size that it was closed at', async ({ launch }) => {
  const first = await launch();
  // Scree keeps its window within the screen.
  const room = await first.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  const [width, height] = [Math.min(1111, room.width), Math.min(711, room.height)];
  await setRoom(first, width, height, 1);
  await first.close();
  const { electron } = await launch();
  const size = await electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].getSize(),
  );
  expect(size).toEqual([width, height]);
});
