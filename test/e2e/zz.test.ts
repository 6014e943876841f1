import { test, expect } from './app';
import { button, choose, enter, field, settled, show } from './screen';
import { savedFigure, setUpFigure, figureDialog } from './figure-dialog';
test('shots', async ({ launch }) => {
  test.setTimeout(200000);
  const app = await launch('/work/shared/data/us_states.csv');
  const { window } = app;
  const shot = (n) => window.screenshot({ path: `/tmp/fig/${n}.png` });
  await app.resize(1440, 900);
  await settled(window);
  await show(window, 'Reduce');
  await setUpFigure(window, 'Scores');
  await choose(window, 'Named points', 'All');
  await enter(window, 'Title', '美国各州 <b>&"x" Łódź');
  await enter(window, 'X axis', '第一主成分 poverty');
  await shot('a');
  for (const f of ['png', 'svg', 'pdf']) {
    await savedFigure(app, `/tmp/fig/two.${f}`);
    await setUpFigure(window, 'Scores');
  }
  await button(window, 'One column').click();
  await app.resize(1024, 700);
  await shot('b');
  await savedFigure(app, `/tmp/fig/one.pdf`);
  await setUpFigure(window, 'Scores');
  await choose(window, 'Named points', 'Those that I tick');
  await field(window, 'Alaska').check();
  await choose(window, 'Legend', 'On the right');
  await enter(window, 'Width', '9000');
  await shot('c');
});
