import axe from 'axe-core';
import { expect, test } from './app';
import { atRest, setTheme, tour } from './tour';

test('axe finds nothing serious on any screen, in either theme', async ({
  app,
  window,
  folder,
}) => {
  test.slow();
  await window.evaluate(axe.source);
  const faults: string[] = [];
  await tour(app, folder, async (screen) => {
    for (const theme of ['dark', 'light'] as const) {
      await setTheme(app, theme);
      await atRest(window);
      // Only the contrast can differ between the themes.
      const options = { preload: false, ...(theme === 'dark' && { runOnly: ['color-contrast'] }) };
      const { violations, passes } = await window.evaluate<axe.AxeResults>(
        `axe.run(${JSON.stringify(options)})`,
      );
      expect(
        passes.map(({ id }) => id),
        screen,
      ).toContain('color-contrast');
      for (const { id, impact, nodes } of violations) {
        if (impact !== 'serious' && impact !== 'critical') continue;
        faults.push(
          ...nodes.map((node) => `${screen}, ${theme}: ${id}: ${node.html} ${node.failureSummary}`),
        );
      }
    }
  });
  expect(faults).toEqual([]);
});
