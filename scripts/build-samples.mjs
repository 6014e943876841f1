// Writes the samples as CSV. src-main/desktop/library/samples.ts describes and credits them.
import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import { DIST, MODULES } from './lib/paths.mjs';
import { shapesSample } from './lib/shapes-sample.mjs';

const data = join(MODULES, 'vega-datasets/data');
const samples = join(DIST, 'samples');

/** @type {(name: string, rows: object[] | Papa.UnparseObject<unknown>) => Promise<void>} */
const write = (name, rows) =>
  writeFile(join(samples, `${name}.csv`), `${Papa.unparse(rows, { newline: '\n' })}\n`);

await mkdir(samples, { recursive: true });
for (const name of ['penguins', 'cars']) {
  const rows = JSON.parse(await readFile(join(data, `${name}.json`), 'utf8'));
  await write(name, rows);
}
await write('shapes', shapesSample());
await copyFile(join(data, 'weather.csv'), join(samples, 'weather.csv'));
