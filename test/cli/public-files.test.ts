import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { expectClose, hasPublicFiles, parseCsv, publicFile, readJson } from '../support';
import { json, output } from './scree';

describe.skipIf(!hasPublicFiles)('real files', () => {
  const entries = hasPublicFiles ? readJson(publicFile('expected.json')) : [];

  test.each(entries)(
    '$file agrees with R',
    ({ file, flags, features, featuresByDefault, ...r }) => {
      const chosen = featuresByDefault ? [] : ['--features', Papa.unparse([features])];
      const call = ['fit', publicFile(file), ...flags, ...chosen];
      const result = json(...call);
      expect(result).toMatchObject({ rows: r.rows, rowsUsed: r.rowsUsed, features, k: r.k95 });
      expectClose(
        r.eigenvalues.map((value, j) => result.eigenvalues[j] / value),
        r.eigenvalues.map(() => 1),
      );
      expect(json(...call, '--variance', '99%').k).toBe(r.k99);
    },
  );

  test('the course exercise has its worked values', () => {
    const file = publicFile('ng_ex7data1.csv');
    expectClose(json('fit', file, '-k', 1).components, [0.707107, 0.707107], 1e-6);
    expectClose(parseCsv(output('reduce', file, '-k', 1, '-o', '-')).numbers[0], [-1.481274], 1e-6);
  });

  test('the red wines have their reference values', () => {
    const r = readJson(publicFile('winequality_reference.json'));
    const call = [publicFile(r.file), '--ignore', 'quality', '-k', r.k];
    for (const scale of ['standard', 'none', 'range', 'pareto']) {
      expectClose(json('fit', ...call, '--scale', scale).eigenvalues, r.eigenvalues[scale]);
    }
    expectClose(
      json('fit', ...call, '--scale', 'none', '--divisor', 'n').eigenvalues,
      r.eigenvalues.noneWithDivisorN,
    );
    const result = json('fit', ...call);
    for (const key of ['components', 'loadings', 'errorRatio', 'featureRmse'])
      expectClose(result[key], r[key]);
    expectClose(parseCsv(output('reduce', ...call, '-o', '-')).numbers.slice(0, 3), r.firstScores);
    expectClose(parseCsv(output('reconstruct', ...call, '-o', '-')).numbers[0], r.firstRowRebuilt);
  });

  test('unscaled country figures get a note about the components that their units hide', () => {
    const { notes } = json('fit', publicFile('world_2023_percent_currency.csv'), '--scale', 'none');
    expect(notes.map(({ code }) => code)).toEqual(
      expect.arrayContaining(['hiddenComponents', 'dominantFeature']),
    );
  });
});
