import { expect, test } from './app';
import { button, choose, field, fileWith, settled, show } from './screen';

const SURVEY = `who,soup,bread,tea,salt
Ann,Agree,Disagree,Neutral,<0.5
Bo,Strongly agree,Agree,Agree,<0.5
Cy,Disagree,Strongly disagree,Neutral,<0.2
Di,Neutral,Agree,Strongly agree,<0.5
Ed,agree,Neutral,Disagree,<0.1
`;

test('words get numbers in a table that has none, and the numbers are taken back', async ({
  launch,
  folder,
}) => {
  const { window } = await launch(await fileWith(folder, 'survey.csv', SURVEY));
  await expect(window.getByText(/answers in soup, bread and tea are words/)).toBeVisible();
  await show(window, 'Data');
  await button(window, 'Words as numbers…').click();
  const dialog = window.getByRole('dialog');
  await expect(field(window, 'Number for Agree')).toHaveValue('4');
  await expect(
    dialog
      .getByRole('row', { name: /^Agree/ })
      .getByRole('cell')
      .first(),
  ).toHaveText('5');
  await expect(dialog.getByRole('status')).toContainText('3 columns: soup, bread and tea');
  await field(window, 'Number for Strongly agree').fill('many');
  await expect(button(window, 'Apply')).toBeDisabled();
  await field(window, 'Number for Strongly agree').fill('7,5');
  await button(window, 'Apply').click();
  await settled(window);
  await choose(window, 'Values below a detection limit', 'Half the limit');
  await settled(window);
  const items = window.getByRole('region', { name: 'Columns' }).getByRole('listitem');
  await expect(items.nth(1).getByRole('img')).toHaveAccessibleName('Values from 2 to 7.5');
  await expect(items.nth(4).getByRole('img')).toHaveAccessibleName('Values from 0.05 to 0.25');

  await button(window, 'Words as numbers…').click();
  await expect(field(window, 'Number for Strongly agree')).toHaveValue('7.5');
  await button(window, 'Clear all numbers').click();
  await button(window, 'Apply').click();
  await expect(items.nth(1)).toContainText('4 words');
});
