import { createReadStream, existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import Papa from 'papaparse';
import { run } from '../../scripts/lib/run.mjs';
import { inPython, K } from './programs.mjs';

/** Scree's slowest solver agrees with the reference to rounding, and its fastest well within this. */
export const TOLERANCE = 1e-6;

/**
 * The scores of an exact SVD, which are found on first use.
 * @param {string} input
 */
export function exactScores(input) {
  const path = `${input}.exact.csv`;
  if (!existsSync(path)) run(inPython('reduce.py', input, path, String(K), 'exact'));
  return readScores(path);
}

/**
 * The columns PC1..PCk of an output.
 * @param {string} path
 */
export async function readScores(path) {
  /** @type {number[][]} */
  const columns = Array.from({ length: K }, () => []);
  const parser = Papa.parse(Papa.NODE_STREAM_INPUT, { header: true, skipEmptyLines: true });
  await pipeline(
    createReadStream(path),
    parser.on('data', (row) =>
      columns.forEach((column, index) => column.push(parseFloat(row[`PC${index + 1}`]))),
    ),
  );
  return columns;
}

/**
 * The largest difference in any score, up to its component's sign and relative to that component's
 * largest score. NaN where the outputs cannot be compared.
 * @param {number[][]} ours
 * @param {number[][]} theirs
 */
export function largestDifference(ours, theirs) {
  const differences = ours.map((column, index) => {
    const other = theirs[index];
    if (other.length !== column.length) return NaN;
    const sign = Math.sign(column.reduce((dot, score, row) => dot + score * other[row], 0));
    const gap = column.reduce(
      (most, score, row) => Math.max(most, Math.abs(score - sign * other[row])),
      0,
    );
    return gap / column.reduce((most, score) => Math.max(most, Math.abs(score)), 0);
  });
  return Math.max(...differences);
}
