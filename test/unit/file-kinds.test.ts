import { expect, test } from 'vitest';
import { isMisnamed, namedAs } from '#shared/stored/file-kinds';

test.each([
  ['x.csv', 'xlsx', 'x.xlsx', true],
  ['x.TSV', 'csv', 'x.csv', true],
  ['x.csv.gz', 'csv', 'x.csv', true],
  ['x.svg', 'png', 'x.png', true],
  ['x.html', 'pdf', 'x.pdf', true],
  ['x.json', 'project', 'x.scree', true],
  ['x.txt', 'csv', 'x.txt', false],
  ['x.HTM', 'html', 'x.HTM', false],
  ['x.model.json', 'model', 'x.model.json', false],
  ['a.csv/x', 'svg', 'a.csv/x.svg', false],
  ['x.', 'csv', 'x.csv', false],
  ['run.2', 'parquet', 'run.2.parquet', false],
])('%s as %s is named %s', (typed, kind, name, promisesOther) => {
  expect([namedAs(typed, kind), isMisnamed(typed, kind)]).toEqual([name, promisesOther]);
});
