import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixture } from '../support';
import { read } from './tables';

const file = (name) => readFileSync(fixture(`${name}.parquet`));

test('an interval, as DuckDB writes it, is a label', async () => {
  const { cells, roles } = await read(file('interval'));
  expect(roles).toEqual({ wait: 'label', x: 'feature' });
  expect(cells().map(([wait]) => wait)).toEqual(['P14M3DT1.5S', '', 'P0M0DT108000S']);
});

test('lists are spread only if they hold numbers and have one length in all row groups', async () => {
  const { names, cells } = await read(file('lists'));
  expect(names).toEqual(['even_1', 'even_2', 'ragged', 'words', 'deep', 'fixed_1']);
  expect(cells()).toEqual([
    ['1', '2', '[1,2]', '["a"]', '[["1"]]', '0.5'],
    ['', '', '[3,4]', '["b"]', '[["2"]]', '1.5'],
    ['3', '', '[5,6]', '["c"]', '[["3"]]', '4'],
    ['5', '9', '[7]', '["d"]', '[["4"]]', '2'],
  ]);
});
