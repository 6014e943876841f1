// Writes the samples as CSV. src-main/desktop/library/samples.ts describes and credits them.
import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import { DIST, MODULES } from './lib/paths.mjs';
import { genesSamples } from './samples/genes.mjs';
import { motorsSamples } from './samples/motors.mjs';
import { shapesSample } from './samples/shapes.mjs';
import { spectraSamples } from './samples/spectra.mjs';
import { surveySample } from './samples/survey.mjs';
import { townsSample } from './samples/towns.mjs';

const data = join(MODULES, 'vega-datasets/data');
const samples = join(DIST, 'samples');
const read = (/** @type {string} */ file) => readFile(join(data, file), 'utf8');

/** The totals are left out, since they only repeat their parts. */
async function employmentSample() {
  const TOTAL = /^(nonfarm|private|goods_|service_|manufacturing|trade_)/;
  const text = await read('us-employment.csv');
  const { data: rows, meta } = Papa.parse(text, { header: true, skipEmptyLines: true });
  return { fields: (meta.fields ?? []).filter((name) => !TOTAL.test(name)), data: rows };
}

const tables = {
  penguins: JSON.parse(await read('penguins.json')),
  cars: JSON.parse(await read('cars.json')),
  employment: await employmentSample(),
  shapes: shapesSample(),
  survey: surveySample(),
  towns: townsSample(),
  ...spectraSamples(),
  ...genesSamples(),
  ...motorsSamples(),
};

await mkdir(samples, { recursive: true });
for (const [name, rows] of Object.entries(tables))
  await writeFile(join(samples, `${name}.csv`), `${Papa.unparse(rows, { newline: '\n' })}\n`);
await copyFile(join(data, 'weather.csv'), join(samples, 'weather.csv'));
