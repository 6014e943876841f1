import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { MICE, scratchFile } from '../support';
import { scree } from './scree';

test.each([
  ['reduce', '-o', 'x.xls', 'CSV'],
  ['report', '-o', 'x.csv', 'a web page'],
  ['fit', '--model', 'x.xlsx', 'a Scree model'],
  ['reduce', '-o', 'x.txt', undefined],
  ['reduce', '-o', 'x.xlsx', undefined],
])('%s %s %s warns only if the name promises another format', (command, flag, name, written) => {
  const file = scratchFile('mice.csv', MICE);
  const { status, stderr } = scree(command, file, flag, join(dirname(file), name));
  expect([status, /is written as (.*), though/.exec(stderr)?.[1]]).toEqual([0, written]);
});
