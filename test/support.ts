import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import Papa from 'papaparse';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, onTestFinished } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '..');
export const fixture = (name) => join(ROOT, 'test', 'fixtures', name);
export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Public files that are not part of the project. Tests that need them are skipped without them. */
export const publicFile = (name) => resolve(ROOT, '..', 'shared', 'data', name);
export const hasPublicFiles = existsSync(publicFile('expected.json'));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'scree-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

export function parseCsv(text) {
  const [header, ...rows] = Papa.parse(text, { delimiter: ',' }).data.slice(0, -1);
  return {
    header,
    rows,
    numbers: rows.map((row) => row.map((cell) => (cell === '' ? NaN : Number(cell)))),
  };
}

export function csvOf(rows, names = rows[0].map((_, column) => `x${column + 1}`)) {
  return `${[names, ...rows].map((row) => row.join(',')).join('\n')}\n`;
}

/** Seeded rows whose columns are correlated and differ in size. */
export function randomRows(rows, columns, seed = 1) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const random = () => uniformFloat64(generator) - 0.5;
  const weights = Array.from({ length: columns }, random);
  return Array.from({ length: rows }, () => {
    const shared = random();
    return weights.map((weight, column) => (4 * weight * shared + random()) * (1 + (column % 5)));
  });
}

/** Relative to the larger of 1 and each expected value. NaN matches only NaN. */
export function expectClose(actual, expected, tolerance = 1e-9) {
  const flat = (values) =>
    [values].flat(3).flatMap((part) => (ArrayBuffer.isView(part) ? [...part] : part));
  const [found, wanted] = [flat(actual), flat(expected).map((value) => value ?? NaN)];
  expect(found).toHaveLength(wanted.length);
  const isClose = (value, at) =>
    Number.isNaN(wanted[at])
      ? Number.isNaN(value)
      : Math.abs(value - wanted[at]) <= tolerance * Math.max(1, Math.abs(wanted[at]));
  const wrong = found.flatMap((value, at) =>
    isClose(value, at) ? [] : { at, value, wanted: wanted[at] },
  );
  expect(wrong.slice(0, 3)).toEqual([]);
}

/** The worked example of two features in six rows. */
export const MICE = csvOf([
  [10, 6],
  [11, 4],
  [8, 5],
  [3, 3],
  [2, 2.8],
  [1, 1],
]);
