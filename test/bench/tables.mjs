import { createWriteStream, existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { run } from '../../scripts/lib/run.mjs';
import { FOLDER } from './folder.mjs';
import { inPython } from './programs.mjs';

/**
 * @typedef {object} Table
 * @property {string} name
 * @property {number} rows
 * @property {number} columns
 * @property {(value: number, column: number) => string} [cell] Writes a value of variance near 1.
 * @property {string} [extension] In place of `cell`, for a table that Python writes and alone races on.
 */

const SEED = 1;
/** Hidden factors, each weaker than the last, give correlated columns and a falling spectrum. */
const FACTORS = 16;
const DECAY = 0.82;
const NOISE = 0.35;
const IMAGE_SIDE = 28;

/** @type {NonNullable<Table['cell']>} */
const decimal = (value, column) => (value * (4 + (column % 11)) + (column % 3) - 1).toFixed(4);

/**
 * Like scanned digits: mostly 0, inked most often near the centre, and never in the corners.
 * @type {NonNullable<Table['cell']>}
 */
function pixel(value, column) {
  const centre = (IMAGE_SIDE - 1) / 2;
  const distance = Math.hypot(
    (column % IMAGE_SIDE) - centre,
    Math.floor(column / IMAGE_SIDE) - centre,
  );
  if (distance > 17) return '0';
  return String(Math.max(0, Math.min(255, Math.round(200 * (value + 0.9 - distance / 8)))));
}

/** @type {Table} */
export const TALL = { name: 'tall', rows: 1_000_000, columns: 50, cell: decimal };
/** @type {Table} */
export const HUGE = { ...TALL, name: 'huge', rows: 10 * TALL.rows };
/** @type {Table[]} */
export const TABLES = [
  { name: 'usual', rows: 10_000, columns: 30, cell: decimal },
  TALL,
  { name: 'pixels', rows: 70_000, columns: IMAGE_SIDE ** 2, cell: pixel },
  { name: 'wide', rows: 200, columns: 20_000, cell: decimal },
  { name: 'parquet', rows: 1_000_000, columns: 50, extension: 'parquet' },
  { name: 'workbook', rows: 100_000, columns: 30, extension: 'xlsx' },
  { name: 'quoted', rows: 1_000_000, columns: 20, extension: 'csv' },
  { name: 'embeddings', rows: 50_000, columns: 1536, extension: 'parquet' },
  { name: 'square', rows: 5000, columns: 4000, extension: 'csv' },
  { name: 'cells', rows: 6000, columns: 12_000, extension: 'csv' },
];

/** @param {Table} table */
function* lines({ rows, columns, cell = decimal }) {
  const random = xoroshiro128plus(SEED);
  // Box and Muller's transform.
  const normal = () =>
    Math.sqrt(-2 * Math.log(1 - uniformFloat64(random))) *
    Math.cos(2 * Math.PI * uniformFloat64(random));
  const firstWeight = Math.sqrt((1 - NOISE ** 2) * (1 - DECAY ** 2));
  const weights = Array.from({ length: columns }, () =>
    Float64Array.from({ length: FACTORS }, (_, factor) => normal() * firstWeight * DECAY ** factor),
  );

  yield `${weights.map((_, column) => `x${column + 1}`).join()}\n`;
  const factors = new Float64Array(FACTORS);
  for (let row = 0; row < rows; row++) {
    for (let factor = 0; factor < FACTORS; factor++) factors[factor] = normal();
    const cells = weights.map((weight, column) => {
      let value = NOISE * normal();
      for (let factor = 0; factor < FACTORS; factor++) value += weight[factor] * factors[factor];
      return cell(value, column);
    });
    yield `${cells.join()}\n`;
  }
}

/**
 * The table's file, which is written on first use.
 * @param {Table} table
 */
export async function tableFile(table) {
  const { name, rows, columns, extension } = table;
  const path = join(FOLDER, `${name}.${extension ?? 'csv'}`);
  if (existsSync(path)) return path;
  console.error(`Writing the ${name} table…`);
  const part = `${path}.part`;
  if (extension) run(inPython('tables.py', name, String(rows), String(columns), part));
  else await pipeline(lines(table), createWriteStream(part, { highWaterMark: 1 << 20 }));
  await rename(part, path);
  return path;
}
