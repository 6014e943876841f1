import { expect, test } from 'vitest';
import { exportName } from '#engine/export/export-name';

test.each([
  ['iris.csv', 'iris-reduced-k10.csv'],
  ['iris.csv.GZ', 'iris-reduced-k10.csv'],
  ['run 2.1.xlsx', 'run 2.1-reduced-k10.csv'],
  ['Palmer penguins', 'Palmer penguins-reduced-k10.csv'],
  ['iris-reduced-k10.csv', 'iris-reduced-k10-reduced-k10.csv'],
])('the export of %s is offered as %s', (input, offered) => {
  expect(exportName(input, '-reduced-k10.csv')).toBe(offered);
});
