import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixture } from '../support';
import { fit, read } from './tables';

const file = (name) => readFileSync(fixture(`${name}.parquet`));

test('a pandas index is no feature', async () => {
  const eigenvalues = [2.45802847171, 0.999555895519, 0.372926376557, 0.169489256216];
  const { decomposition } = (await fit(file('pandas_named_index'))).fit;
  expect([...decomposition.eigenvalues]).toEqual(eigenvalues.map((one) => expect.closeTo(one, 9)));
});

test('an interval, as DuckDB writes it, is a label', async () => {
  const { cells, roles } = await read(file('interval'));
  expect(roles).toEqual({ wait: 'label', x: 'feature' });
  expect(cells().map(([wait]) => wait)).toEqual(['P14M3DT1.5S', '', 'P0M0DT108000S']);
});

test('a list is one label, under its own name', async () => {
  const { names, cells } = await read(file('lists'));
  expect(names).toEqual(['even', 'ragged', 'words', 'deep', 'fixed']);
  expect(cells()[0]).toEqual([
    expect.stringMatching(/^\[.*1.*2.*\]$/),
    '[1,2]',
    '["a"]',
    '[["1"]]',
    '[0.5]',
  ]);
});
