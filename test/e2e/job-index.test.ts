import { join } from 'node:path';
import { parseCsv, readJson } from '../support';
import { output } from '../cli/scree';
import { expect, test } from './app';
import { explore } from './explore';
import { cellsOf, choose, chooseMore, enter, exported, field, grid, settled, show } from './screen';
import { hasSharedData, SHARED_DATA } from './tables';

test.skip(!hasSharedData, 'It needs the public files');

test('the states are ranked by a composite score, with the directions that the user gives', async ({
  launch,
  folder,
}) => {
  const job = readJson(join(SHARED_DATA, 'jobs.json')).find(({ best }) => best);
  const app = await launch(join(SHARED_DATA, 'us_states.csv'));
  const { window } = app;
  const warnings = window.getByRole('main').getByRole('listitem').filter({ hasText: 'composite' });
  await settled(window);
  await enter(window, 'Components (k)', '2');
  await explore(window, 'Ranking');
  await expect(warnings).toContainText(['Illiteracy and Murder lower the composite']);

  for (const name of ['Illiteracy', 'Murder', 'Income'])
    await choose(window, `Direction of ${name}`, 'Less is better');
  await expect(warnings.filter({ hasText: 'less was said' })).toContainText('Income');
  await choose(window, 'Direction of Income', 'More is better');
  await expect(warnings).toHaveCount(0);
  for (const [at, name] of job.best.entries())
    await expect(cellsOf(grid(window, 'Ranking'), at + 1)).toHaveText([
      String(at + 1),
      name,
      job.bestScores[at].toFixed(4),
    ]);

  await field(window, 'Add composite and rank to exports and the report').check();
  await settled(window);
  const saved = await exported(app, join(folder, 'ranking.csv'));
  const { header, rows } = parseCsv(saved);
  expect(header).toEqual(['State', 'Region', 'PC1', 'PC2', 'composite', 'rank']);
  const stateAt = (rank) => rows.find((row) => row[5] === String(rank))[0];
  expect([1, 2, 3, 50, 49, 48].map(stateAt)).toEqual([...job.best, ...job.worst]);

  await show(window, 'Reduce');
  const reduced = grid(window, 'Reduced table');
  await reduced.getByRole('button', { name: 'rank' }).click();
  await expect(cellsOf(reduced, 1).first()).toHaveText(job.best[0]);

  await chooseMore(window, 'Copy as command');
  await expect(window.getByRole('status').filter({ hasText: 'scree reduce' })).toContainText(
    /reverse@Illiteracy,Murder.* --composite/,
  );
  await exported(app, join(folder, 'index.scree'), 'Save project');
  expect(output('reduce', join(folder, 'index.scree'), '-o', '-')).toBe(saved);
});
