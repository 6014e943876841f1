import { join } from 'node:path';
import { expect, test } from './app';
import { button, choose, enter, exported, field, fileWith, settled, statusBar } from './screen';

test('steps are added, changed, removed and undone', async ({ launch, folder }) => {
  // Less 1, the values are 2 to the powers 0, 1, 2 and 3, in two equal features.
  const app = await launch(await fileWith(folder, 'powers.csv', 'a,b\n2,2\n3,3\n5,5\n9,9\n'));
  const { window } = app;
  const steps = window.getByRole('list', { name: 'Steps' }).getByRole('listitem');
  await settled(window);
  await choose(window, 'Scaling', 'None');
  await choose(window, 'Add a step', 'ln(x)');
  await choose(window, 'Add a step', 'ln(1 + x), before gaps are filled');
  await expect(steps).toHaveText([/^ln\(1 \+ x\), before/, /^ln\(x\)/]);
  await button(window, /^Remove the step ln\(1 \+ x\)/).click();

  await choose(window, 'Base', '2');
  await enter(window, 'Offset', 'some');
  await expect(window.getByRole('alert')).toContainText('Offset cannot be “some”');
  await enter(window, 'Offset', '-1');
  await settled(window);
  await expect(statusBar(window)).toContainText('log2(');
  const scores = (await exported(app, join(folder, 'out.csv'))).trim().split(/\r?\n/).slice(1);
  expect(scores.map(Number)).toEqual(
    [-1.5, -0.5, 0.5, 1.5].map((centred) => expect.closeTo(centred * Math.SQRT2, 8)),
  );

  await app.clickMenu('undo');
  await expect(field(window, 'Offset')).toHaveValue('0');
});
