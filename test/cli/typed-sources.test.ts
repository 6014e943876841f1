import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { csvOf, expectClose, parseCsv, randomRows, scratchFile } from '../support';
import { output, scree } from './scree';

const rows = randomRows(7000, 130).map((row, at) => [`r${at}`, ...row]);
const columnData = rows[0].map((_, at) => ({
  name: `x${at + 1}`,
  type: at === 0 ? 'STRING' : 'DOUBLE',
  data: rows.map((row) => row[at]),
}));
const parquet = () => Buffer.from(parquetWriteBuffer({ columnData, rowGroupSize: 5000 }));
const reduce = (path, ...flags) => ['reduce', path, '-k', 2, '--digits', 17, '-o', '-', ...flags];

test('Parquet that threads decode gives the scores of its CSV, for any count of them', () => {
  const path = scratchFile('wide.parquet', parquet());
  const [one, three] = [1, 3].map((threads) => output(...reduce(path, '--threads', threads)));
  expect(one === three).toBe(true);
  const found = parseCsv(one);
  const wanted = parseCsv(output(...reduce(scratchFile('wide.csv', csvOf(rows)))));
  expect(found.rows.map(([label]) => label)).toEqual(rows.map(([label]) => label));
  expectClose(found.numbers, wanted.numbers, 1e-11);
});

test('damage that a thread meets is told as damage', () => {
  const bytes = parquet();
  const middle = bytes.length >> 1;
  const { stderr } = scree(
    ...reduce(scratchFile('torn.parquet', bytes.fill(0, middle, middle + 1e5))),
  );
  expect(stderr).toMatch(/damaged/);
});
