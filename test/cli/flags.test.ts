import { expect, test } from 'vitest';
import { csvOf, randomRows, scratchFile } from '../support';
import { json, output, scree } from './scree';

const table = () => scratchFile('t.csv', csvOf(randomRows(40, 4)));
const idleIn = (...call) =>
  json(...call).notes.flatMap(({ code, message }) => (code === 'idleFlags' ? message : []));

test.each([
  ['fit --scores whitened', '--scores has no effect without --model.'],
  ['fit --confidence 0.99', '--confidence has no effect without --diagnostics.'],
  [
    'reduce -o OUT.xlsx --digits 3 --raw-text',
    '--digits and --raw-text have no effect unless the output is CSV.',
  ],
  [
    'export -o OUT.csv --tables means --diagnostics',
    '--diagnostics has no effect without the table scores.',
  ],
  [
    'export -o OUT.csv --tables components --rotate varimax',
    '--rotate has no effect on these tables.',
  ],
  ['export -o OUT.csv --tables summary --confidence 0.99 --digits 3', []],
  ['fit --scores whitened --model OUT.json --diagnostics --confidence 0.99 --no-header', []],
])('a flag draws a warning only where it is idle: %s', (line, expected) => {
  const file = table();
  const [command, ...flags] = line.split(' ').map((word) => word.replace('OUT', file));
  expect(idleIn(command, file, ...flags)).toEqual([expected].flat());
});

test('flags for reading text draw a warning on Parquet', () => {
  const file = table();
  const [parquet, model] = [`${file}.parquet`, `${file}.json`];
  output('reconstruct', file, '-o', parquet);
  const fit = scree('fit', parquet, '--no-header', '--model', model);
  expect(fit.stderr).toContain(
    'warning: --no-header has no effect on a file that declares its columns.',
  );
  expect(idleIn('apply', model, parquet, '--delimiter', 'tab', '-o', `${file}.csv`)).toEqual([
    '--delimiter has no effect unless the input is text.',
  ]);
});
