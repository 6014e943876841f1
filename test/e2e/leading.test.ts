import { expect, test } from './app';
import { button, fileWith, headline, settled } from './screen';
import { noiseTable } from './tables';

test('a slow fit shows its leading components first, and the scores stay where they are', async ({
  launch,
  folder,
}) => {
  const { window } = await launch(await fileWith(folder, 'large.csv', noiseTable(1700, 1600)));
  const main = window.getByRole('main');
  const firstScore = window.getByRole('table', { name: 'Reduced table' }).getByRole('cell').nth(1);
  await expect(main).toContainText('The rest are being found', { timeout: 60_000 });
  await expect(headline(window)).toContainText('10 components keep');
  await expect(button(window, 'Export reduced CSV…')).toBeDisabled();
  await expect(firstScore).toHaveText(/\d\.\d/);
  const early = await firstScore.innerText();

  await settled(window);
  await expect(headline(window)).toContainText('keep 95.0% of the variance in 1,600 features');
  await expect(firstScore).toHaveText(early);
});
