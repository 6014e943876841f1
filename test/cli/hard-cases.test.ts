import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  csvOf,
  expectClose,
  fixture,
  parseCsv,
  randomRows,
  readJson,
  scratchFile,
  scratchFolder,
} from '../support';
import { json, output, scree } from './scree';

const R = readJson(fixture('hard-cases.json'));
const codesOf = ({ notes }) => notes.map(({ code }) => code);
const table = (...args) => parseCsv(output(...args, '-o', '-'));
const column = ({ header, numbers }, name) => numbers.map((row) => row[header.indexOf(name)]);

describe('a column that is constant in the fitted rows alone', () => {
  const file = fixture('cases/held_out_rows_alone_vary.csv');
  const holdout = ['--holdout', 'status=fault', '-k', 1];
  const unscaled = [...holdout, '--scale', 'none'];
  const [header, ...lines] = readFileSync(file, 'utf8').trim().split('\n');
  const faultsOf = (values) => values.filter((_, row) => lines[row].startsWith('fault'));

  function faultsAndModel(...flags) {
    const model = join(scratchFolder(), 'model.json');
    output('fit', file, ...flags, '--model', model);
    return [model, scratchFile('faults.csv', [header, ...faultsOf(lines)].join('\n'))];
  }

  test('counts in the held-out error and in Q, as in R', () => {
    const fit = json('fit', file, ...unscaled);
    expect(fit.features).not.toContain('leak_rate');
    expectClose(fit.holdoutErrorRatio, R.faultErrorRatio);
    const reduced = table('reduce', file, ...unscaled, '--diagnostics');
    expectClose(faultsOf(column(reduced, 'Q')), R.faultQ);
    expect(faultsOf(column(reduced, 'outlier'))).not.toContain(0);
  });

  test('is rebuilt as the constant in every row', () => {
    expect(new Set(column(table('reconstruct', file, ...holdout), 'leak_rate'))).toEqual(
      new Set([0]),
    );
  });

  test('counts in the error and the Q of new rows', () => {
    const files = faultsAndModel(...unscaled);
    const applied = json('apply', ...files, '-o', join(scratchFolder(), 'out.csv'));
    expectClose(applied.errorRatio, R.faultErrorRatio);
    expectClose(column(table('apply', ...files, '--diagnostics'), 'Q'), R.faultQ);
  });

  test('costs no row for its gaps, so what the other rows hold changes nothing in the fit', () => {
    const gapped = [lines[0].replace(/0$/, 'NA'), ...lines.slice(1)];
    const fitOf = (rows, ...flags) =>
      json('fit', scratchFile('gap.csv', [header, ...rows].join('\n')), ...flags);
    const [withFaults, alone] = [
      fitOf(gapped, ...holdout),
      fitOf(gapped.filter((line) => !line.startsWith('fault'))),
    ];
    expect([withFaults.rowsUsed, alone.rowsUsed]).toEqual([180, 180]);
    expectClose(withFaults.eigenvalues, alone.eigenvalues);
  });

  test('has no scale under a scaling, so a warning names it', () => {
    const warning = /warning: leak_rate is constant in the fitted rows.*has no scale/;
    expect(scree('fit', file, ...holdout).stderr).toMatch(warning);
    expect(scree('apply', ...faultsAndModel(...holdout), '-o', '-').stderr).toMatch(warning);
  });
});

test('a column that varies only by rounding is constant', () => {
  const fit = json('fit', fixture('cases/constant_but_for_rounding.csv'));
  expect(fit.features).toEqual(['copper', 'zinc', 'lead', 'clay']);
  expectClose(fit.eigenvalues, R.eigenvaluesWithoutDose);
});

describe('columns that nearly coincide', () => {
  const file = fixture('cases/nearly_equal_columns.csv');

  test('are named in a warning, and have the error that R finds', () => {
    const fit = json('fit', file, '-k', 2);
    expect(fit.notes).toMatchObject([
      { level: 'warning', message: expect.stringMatching(/^start and end /) },
    ]);
    expectClose(fit.featureRmse, R.nearRmse, 1e-7);
    expectClose(fit.eigenvalues[2] / R.nearEigenvalues[2], 1, 1e-7);
    expectClose(json('compare', file, '-k', 2).choices[0].featureRmse, R.nearRmse, 1e-7);
  });

  test('are told from those that follow exactly from others', () => {
    const rows = randomRows(60, 3).map(([a, b, c]) => [
      a,
      b,
      a + b,
      2e9 + 1e8 * c,
      2e9 + 1e8 * c + 20 * a * b,
    ]);
    const { notes } = json('fit', scratchFile('mixed.csv', csvOf(rows)));
    expect(notes.find(({ code }) => code === 'nearlyDependent').message).toMatch(/^x4 and x5 /);
    const exact = json(
      'fit',
      scratchFile('exact.csv', csvOf(rows.map((row) => row.slice(0, 4)))),
      '-k',
      3,
    );
    expect(exact).toMatchObject({ notes: [], featureRmse: [0, 0, 0, 0] });
  });
});

describe('a row with no values', () => {
  const rows = randomRows(12, 3).map((row, at) => [
    `r${at}`,
    ...(at === 2 ? ['', ...row.slice(1)] : row),
  ]);
  const whole = () => scratchFile('whole.csv', csvOf(rows));
  const withEmpty = () =>
    scratchFile('empty.csv', csvOf([...rows.slice(0, 5), ['none', '', '', ''], ...rows.slice(5)]));

  test('is not filled, fitted or scored', () => {
    const fit = json('fit', withEmpty(), '--missing', 'mean');
    expect(fit.rowsUsed).toBe(12);
    expectClose(fit.eigenvalues, json('fit', whole(), '--missing', 'mean').eigenvalues);
    expect(fit.notes.map(({ message }) => message).join()).toMatch(
      /1 gap was filled.*in x2\..*1 row has no value/,
    );
    expect(table('reduce', withEmpty(), '--missing', 'mean', '-k', 1).rows[5]).toEqual([
      'none',
      '',
    ]);
  });

  test('is not filled by a model either', () => {
    const model = join(scratchFolder(), 'model.json');
    output('fit', whole(), '--missing', 'mean', '-k', 1, '--model', model);
    const { rows: applied } = table('apply', model, withEmpty());
    expect(applied[5]).toEqual(['none', '']);
    expect(applied[2][1]).not.toBe('');
  });

  test('draws no advice to fill it', () => {
    const file = scratchFile('empty.csv', csvOf([...rows.slice(3), ['none', '', '', ''], rows[0]]));
    expect(scree('fit', file).stderr).not.toContain('--missing mean');
    expect(scree('fit', withEmpty()).stderr).toMatch(/for gaps in x2\..*--missing mean/);
  });
});

test('under the logarithm, the worst feature is the one that loses most of its logged variance', () => {
  // Two large features follow each other closely, and a small one follows neither.
  const rows = randomRows(80, 3).map(([a, b, c]) => [
    1e6 * Math.exp(a),
    1e6 * Math.exp(a + b / 50),
    Math.exp(c / 3),
  ]);
  const text = output(
    'compare',
    scratchFile('logs.csv', csvOf(rows, ['big', 'bigger', 'small'])),
    '--log',
    '-k',
    1,
  );
  expect(text).toMatch(/worst first.*\nsmall /);
});

test.each(['fit', 'reduce', 'reconstruct', 'compare'])(
  '%s warns where k cuts between tied eigenvalues',
  (command) => {
    const file = scratchFile(
      'tied.csv',
      csvOf([
        [1.5, 0],
        [-1.5, 0],
        [0, 1.5],
        [0, -1.5],
      ]),
    );
    const target = command.startsWith('re') ? ['-o', join(scratchFolder(), 'out.csv')] : [];
    const { stdout, stderr } = scree(command, file, '-k', 1, '--json', ...target);
    expect(stderr).toContain('warning: PC1 and PC2 are nearly tied');
    expect(codesOf(JSON.parse(stdout))).toContain('nearTie');
    expect(codesOf(json(command, file, '-k', 2, ...target))).not.toContain('nearTie');
  },
);

test('the summary calls rotated scores whitened, as they are', () => {
  const file = scratchFile('table.csv', csvOf(randomRows(30, 4)));
  const { rows } = table('export', file, '--tables', 'summary', '-k', 2, '--rotate', 'varimax');
  expect(rows).toContainEqual(['scores', 'whitened', '']);
});

test('a column that is set aside is not also called a feature', () => {
  const rows = randomRows(30, 2).map((row, at) => [
    at < 20 ? 2020 : 2021,
    ...row,
    at < 20 ? 'old' : 'new',
  ]);
  const file = scratchFile('years.csv', csvOf(rows, ['year', 'a', 'b', 'batch']));
  expect(codesOf(json('fit', file))).toContain('maybeYear');
  const codes = codesOf(json('fit', file, '--holdout', 'batch=new'));
  expect(codes).toContain('constantInRowsUsed');
  expect(codes).not.toContain('maybeYear');
});
