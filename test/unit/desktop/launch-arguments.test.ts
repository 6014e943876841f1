import { expect, test } from 'vitest';
import { launchOf } from '#main/desktop/platform/launch-arguments';

test.each([
  ['', { file: null }],
  ['--no-sandbox --user-data-dir=profile', { file: null }],
  ['wine.csv', { file: 'wine.csv' }],
  ['-- ./reduce', { file: './reduce' }],
  ['C:\\data\\wine', { file: 'C:\\data\\wine' }],
  ['reduce wine.csv -o -', { command: ['reduce', 'wine.csv', '-o', '-'] }],
  ['redcue', { command: ['redcue'] }],
  ['--no-sandbox -- fit -- -x.csv', { command: ['fit', '--', '-x.csv'] }],
  ['fit wine.csv --no-sandbox', { command: ['fit', 'wine.csv'] }],
  ['--help', { command: ['--help'] }],
  ['--no-sandbox -V', { command: ['-V'] }],
])('scree %s', (line, launch) => {
  const args = line.split(' ').filter(Boolean);
  expect(launchOf(['scree', ...args], false)).toEqual(launch);
  expect(launchOf(['electron', '--inspect=0', 'checkout', ...args], true)).toEqual(launch);
});
