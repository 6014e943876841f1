import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import Papa from 'papaparse';
import { ROOT } from '../../scripts/lib/paths.mjs';

/** Written by fixtures/prcomp.R. */
interface Reference {
  rows: number;
  rowsUsed: number;
  picked: { row: number; scores: number[] }[];
  meanAbsolute: number[];
  meanWeighted: number[];
}

export async function expectScoresOfR(csv: string, labels: string[], fixture: string) {
  const path = join(ROOT, 'test/e2e/fixtures', fixture);
  const r = JSON.parse(await readFile(path, 'utf8')) as Reference;
  const [header, ...rows] = Papa.parse<string[]>(csv, { skipEmptyLines: true }).data;
  expect(header).toEqual([...labels, ...r.meanAbsolute.map((_, j) => `PC${j + 1}`)]);
  expect(rows).toHaveLength(r.rows);
  expect(rows.filter((row) => row.at(-1) !== '')).toHaveLength(r.rowsUsed);

  r.meanAbsolute.forEach((meanAbsolute, j) => {
    const ours = rows.map((row) => Number(row[labels.length + j]));
    const sign = Math.sign(ours[r.picked[0].row] * r.picked[0].scores[j]);
    const mean = (values: number[]) => values.reduce((a, b) => a + b) / r.rowsUsed;
    for (const { row, scores } of r.picked) expect(sign * ours[row]).toBeCloseTo(scores[j], 9);
    expect(mean(ours.map(Math.abs))).toBeCloseTo(meanAbsolute, 9);
    const weighted = ours.map((score, row) => sign * score * Math.sin(row + 1));
    expect(mean(weighted)).toBeCloseTo(r.meanWeighted[j], 9);
  });
}
