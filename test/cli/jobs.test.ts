import { describe, expect, test } from 'vitest';
import {
  expectClose,
  hasPublicFiles,
  parseCsv,
  publicFile,
  readJson,
  scratchFile,
} from '../support';
import { json, output } from './scree';

const jobs = hasPublicFiles ? readJson(publicFile('jobs.json')) : [];
const withPaths = (words) =>
  words.map((word) => (/\.(csv|gz|sav|parquet)$/.test(word) ? publicFile(word) : word));
const toleranceOf = ({ name }) => Number(/to (1e-\d+)/.exec(name)?.[1] ?? 1e-8);

describe.skipIf(!hasPublicFiles)('whole jobs on real files', () => {
  test.each(jobs.filter((job) => job.eigenvalues))('$name', (job) => {
    const call = withPaths(job.arguments);
    const model = scratchFile('job.scree-model', '');
    const result = json(...call, '--model', model);
    expect(result.rowsUsed).toBe(job.rowsUsed ?? result.rows);
    expectClose(
      job.eigenvalues.map((value, j) => result.eigenvalues[j] / value),
      job.eigenvalues.map(() => 1),
      toleranceOf(job),
    );
    if (job.r2) {
      expect(result.associations.map(({ label }) => label)).toEqual(Object.keys(job.r2));
      expectClose(
        result.associations.map(({ r2 }) => r2),
        Object.values(job.r2),
      );
    }
    if (!job.firstScoresOfNewRows) return;
    const applied = output('apply', model, publicFile('gasoline_nir_new.csv'), '-o', '-');
    expectClose(parseCsv(applied).numbers[0].slice(-3), job.firstScoresOfNewRows, 1e-8);
  });
});
