import { join } from 'node:path';
import { expect, test } from './app';
import { card, copiedTable, jobNamed, MONITORING, near, recordsOf, startFrom } from './jobs';
import {
  button,
  choose,
  chooseMore,
  exported,
  field,
  headline,
  prepare,
  settled,
  show,
} from './screen';
import { hasSharedData, SHARED_DATA } from './tables';

test('spectra are prepared and cut for octane, and new ones are scored and checked', async ({
  launch,
  folder,
}) => {
  test.skip(!hasSharedData, 'The public files are not at hand');
  const { k, t2, t2Limit, q, mostOfQ } = MONITORING.spectra;
  const app = await launch(join(SHARED_DATA, 'gasoline_nir.csv'));
  const { window } = app;
  await settled(window);
  await prepare(window, 'Scaling', 'None');
  await settled(window);
  await choose(window, 'Label to predict', 'octane');
  await window.getByRole('radio', { name: 'Predict a label' }).check();
  const aim = window.getByText(/^R² [\d.]+ in unseen rows/);
  const score = async () => Number(/[\d.]+/.exec(await aim.innerText())[0]);
  await expect(headline(window)).toContainText('7 components');
  expect(Math.abs((await score()) - jobNamed('R squared').outcomeScores[6])).toBeLessThan(0.02);
  const unprepared = await score();

  await startFrom(window, 'Spectra');
  await show(window, 'Reduce');
  await expect(headline(window)).toContainText(`${k} components`);
  expect(await score()).toBeGreaterThan(unprepared);
  await exported(app, join(folder, 'octane.model.json'), 'Save model…');

  await app.answerOpenDialog(join(SHARED_DATA, 'gasoline_nir_new.csv'));
  await chooseMore(window, 'Apply to another file…');
  await expect(headline(window)).toContainText('of these 10 rows');
  await field(window, 'Add T², Q and an outlier mark to exports').check();
  const rows = recordsOf(await exported(app, join(folder, 'new.csv')));
  const column = (name: string) => rows.map((row) => Number(row[name]));
  expect(['PC1', 'PC2', 'PC3'].map((name) => column(name)[0])).toEqual(
    near(jobNamed('Spectra: SNV').firstScoresOfNewRows),
  );
  expect([column('T2'), column('Q')]).toEqual([near(t2, 6), near(q, 10)]);

  await button(window, 'Monitoring').click();
  await expect(card(window, 'Control charts').getByRole('img')).toHaveCount(2);
  const flagged = rows.filter(({ outlier }) => outlier === '1').map(({ sample }) => sample);
  expect(flagged).toEqual(rows.filter((_, at) => t2[at] > t2Limit).map(({ sample }) => sample));
  const listed = await copiedTable(app, 'Outliers');
  expect(listed.map(([, sample]) => sample).sort()).toEqual(flagged.sort());
  await window.getByRole('grid', { name: 'Outliers' }).press('ArrowDown');
  const [row, sample] = listed[1];
  const parts = card(window, `Contributions for row ${row} (${sample})`).getByRole('img');
  await expect(parts.last()).toHaveAccessibleName(
    new RegExp(`Q \\(total .*?\\): ${mostOfQ[Number(row) - 1]} nm`),
  );
});
