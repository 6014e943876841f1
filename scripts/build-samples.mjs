// Writes the samples as CSV. src-main/desktop/samples.ts describes and credits them.
import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import { DIST, MODULES } from './lib/paths.mjs';

const data = join(MODULES, 'vega-datasets/data');
const samples = join(DIST, 'samples');

await mkdir(samples, { recursive: true });
for (const name of ['penguins', 'cars']) {
  const rows = JSON.parse(await readFile(join(data, `${name}.json`), 'utf8'));
  await writeFile(join(samples, `${name}.csv`), `${Papa.unparse(rows, { newline: '\n' })}\n`);
}
await copyFile(join(data, 'weather.csv'), join(samples, 'weather.csv'));
