import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { parquetWriteBuffer } from 'hyparquet-writer';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { FIRST_SETUP } from '#shared/protocol/setup';
import { projectOf, projectSchema, storedProject } from '#shared/stored/project';
import { rowSetOf } from '#shared/table/row-set';
import { fixture } from '../support';
import { failure, read } from './tables';

test.each([
  ['<row r="2147483647"/>', 'damaged'],
  ['<row r="1e300"/>', 'damaged'],
  ['<row r="99"><c r="ZZZZZZZ99"><v>1</v></c></row>', 'damaged'],
  ['<row r="1048576"><c r="ZZ99"><v>1</v></c></row>', 'cell ZZ1048576'],
  [`<row r='99999'><c s='0' r='ZZ99999'><v>1</v></c></row>`, 'cell ZZ99999'],
])('a sheet that declares a small size and holds %s is refused', async (row, words) => {
  const parts = unzipSync(readFileSync(fixture('trial.xlsx')));
  for (const name of Object.keys(parts))
    parts[name] = strToU8(strFromU8(parts[name]).replace('</sheetData>', `${row}</sheetData>`));
  expect(await failure(read(zipSync(parts)))).toContain(words);
});

test('a Parquet page whose header lacks a length is refused', async () => {
  const columnData = [{ name: 'x', type: 'DOUBLE', data: [1, null, 3] }];
  const file = Buffer.from(parquetWriteBuffer({ columnData, codec: 'UNCOMPRESSED' }));
  // Each field is the byte 0x15 and a value. The sixth after the counts gets another number.
  const counts = file.indexOf(Buffer.of(0x15, 6, 0x15, 2, 0x15, 6));
  file[counts + 10] = 0x55;
  expect(await failure(read(file))).toContain('impossible counts');
});

test('a Parquet column of many pages is sound, and is read whole and in order', async () => {
  const data = Array.from({ length: 500 }, (_, row) => row + 0.5);
  const columnData = [{ name: 'x', type: 'DOUBLE', data }];
  const file = parquetWriteBuffer({ columnData, pageSize: 256, rowGroupSize: 300 });
  expect((await read(Buffer.from(file))).values().flat()).toEqual(data);
});

const project = (rows, leftOut) =>
  storedProject({ source: { name: '', text: '' }, rows, setup: { ...FIRST_SETUP, leftOut } });

test('the rows that a project leaves out come back as they were', () => {
  const run = fc.tuple(fc.nat(60), fc.integer({ min: 1, max: 40 }));
  fc.assert(
    fc.property(fc.array(run, { minLength: 1, maxLength: 3 }), (runs) => {
      const rows = runs.flatMap(([start, length]) => Array.from({ length }, (_, i) => start + i));
      const leftOut = rowSetOf(rows, 100);
      expect(projectOf(project(100, leftOut)).setup.leftOut).toEqual(leftOut);
    }),
    { seed: 1 },
  );
});

test('a project may have any count of rows, unless it takes memory for each', () => {
  expect(v.is(projectSchema, project(2 ** 40, null))).toBe(true);
  expect(v.is(projectSchema, project(2 ** 40, rowSetOf([0], 8)))).toBe(false);
});
