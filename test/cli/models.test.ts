import { existsSync, readFileSync } from 'node:fs';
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

const [TRAINING, NEW_ROWS, MODEL] = ['training.csv', 'new-rows.csv', 'version-1.model.json'].map(
  (name) => fixture(`stored/${name}`),
);
const R = readJson(fixture('predict.json'));

function modelOf(file, ...flags) {
  const path = join(scratchFolder(), 'model.json');
  output('fit', file, '--model', path, ...flags);
  return path;
}
const applied = (model, file, ...flags) =>
  parseCsv(output('apply', model, file, '-o', '-', ...flags));
const from = (first, { numbers }) => numbers.map((row) => row.slice(first));

test.each([
  ['saved now', () => modelOf(TRAINING, '-k', 2)],
  ['saved in format 1', () => MODEL],
])('a model %s gives shuffled new rows the scores of R’s predict', (_, model) => {
  const table = applied(model(), NEW_ROWS, '--diagnostics');
  expect(table.header).toEqual(['site', 'plot', 'PC1', 'PC2', 'T2', 'Q', 'outlier']);
  expect(table.rows.map((row) => row[1])).toEqual(R.t2.map((_, row) => `N${row + 1}`));
  const isOdd = (row) => Number(R.t2[row] > R.t2Limit || R.q[row] > R.qLimit);
  expectClose(
    from(2, table),
    R.scores.map((scores, row) => [...scores, R.t2[row], R.q[row], isOdd(row)]),
  );
});

test('apply --json gives the error of the new rows and their limits', () => {
  const result = json('apply', MODEL, NEW_ROWS, '-o', join(scratchFolder(), 'out.csv'));
  expect(result).toMatchObject({ rows: 12, rowsScored: 12, k: 2, labels: ['site', 'plot'] });
  expectClose(
    [result.errorRatio, result.t2Limit, result.qLimit],
    [R.errorRatio, R.t2Limit, R.qLimit],
  );
});

test('columns are matched by name where they are all there is, in any case and form', () => {
  const { header, rows } = parseCsv(readFileSync(NEW_ROWS, 'utf8'));
  const pick = (row) => [0, 2, 3, 5, 6].map((column) => row[column]).join(';');
  const text = `${pick(header).toUpperCase()}\r\n${pick(rows[0]).replaceAll('.', ',')}\r\n`;
  expectClose(applied(MODEL, scratchFile('one.csv', text)).numbers, [R.scores[0]]);
});

test('a lacking feature is named, and nothing is written', () => {
  const file = scratchFile('new.csv', readFileSync(NEW_ROWS, 'utf8').replace('mass', 'weight'));
  const out = join(scratchFolder(), 'out.csv');
  const { status, stderr } = scree('apply', MODEL, file, '-o', out);
  expect([status, existsSync(out)]).toEqual([1, false]);
  expect(stderr).toContain('lacks a feature that the model needs: mass.');
});

test('a gap leaves its row empty, or takes the training mean, and -999 is remembered', () => {
  const filling = modelOf(TRAINING, '-k', 2, '--na', '-999', '--missing', 'mean');
  const usualYield = readJson(filling).mean.at(-1);
  const file = scratchFile(
    'gap.csv',
    `length,width,mass,acidity,yield\n-999,,NA,,${usualYield}\n9,41,5100,7,92\n`,
  );
  expect(applied(modelOf(TRAINING, '-k', 2, '--na', '-999'), file).rows[0]).toEqual(['', '']);
  expectClose(applied(filling, file).numbers[0], [0, 0]);
});

describe.each([
  [[]],
  [['--scores', 'whitened', '--divisor', 'n']],
  [['--scores', 'uncentred', '--scale', 'pareto']],
  [['--rotate', 'varimax', '--scores', 'uncentred']],
  [['--log', '--missing', 'mean', '--scale', 'range']],
])('with %j', (flags) => {
  const rows = randomRows(40, 6).map((row, at) => [
    `r${at}`,
    row[0] + 20,
    3,
    ...row.slice(1).map((x) => x + 20),
  ]);
  rows[5][4] = '';
  const text = csvOf(rows, ['name', 'a', 'same', 'b', 'c', 'd', 'e', 'f']);

  test('a model gives its own table the very bytes of reduce, and rebuilds it from them', () => {
    const file = scratchFile('table.csv', text);
    const model = modelOf(file, '-k', 3, ...flags);
    const reduced = output('reduce', file, '-k', 3, '-o', '-', ...flags);
    expect(output('apply', model, file, '-o', '-')).toBe(reduced);

    const preparation = flags.filter(
      (flag, at) => ![flag, flags[at - 1]].some((word) => /scores|rotate/.test(word)),
    );
    const wanted = parseCsv(output('reconstruct', file, '-k', 3, '-o', '-', ...preparation));
    for (const input of [file, scratchFile('scores.csv', reduced)]) {
      const rebuilt = applied(model, input, '--rebuild');
      expect(rebuilt.header).toEqual(wanted.header);
      expectClose(rebuilt.numbers, wanted.numbers);
    }
  });
});

test('scores of another k, or without --rebuild, are refused', () => {
  const scores = (k) => scratchFile('scores.csv', output('reduce', TRAINING, '-k', k, '-o', '-'));
  expect(scree('apply', MODEL, scores(3), '--rebuild', '-o', '-').stderr).toContain(
    'scores on 3 components, and the model has 2',
  );
  expect(scree('apply', MODEL, scores(2), '-o', '-').stderr).toContain('See --rebuild');
});

test.each([
  ['cut off', (text) => text.slice(0, 700), 'is cut off'],
  ['edited', (text) => text.replace(/"mean": \[\d/, '"mean": [7'), 'checksum does not match'],
  ['short of a mean', (text) => text.replace(/"mean": \[[^,]+,/, '"mean": ['), 'its entry “mean”'],
  ['newer', (text) => text.replace('"version": 1', '"version": 99'), 'a newer Scree'],
  ['a table', () => 'a,b\n1,2\n', 'is not a Scree model'],
])('a model that is %s is refused with the reason', (_, change, reason) => {
  const model = scratchFile('model.json', change(readFileSync(MODEL, 'utf8')));
  const { status, stdout, stderr } = scree('apply', model, NEW_ROWS, '-o', '-');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(reason);
});

test('neither a model nor an input is written over', () => {
  const model = modelOf(TRAINING);
  const before = readFileSync(model, 'utf8');
  expect(scree('apply', model, NEW_ROWS, '-o', model).status).toBe(2);
  expect(scree('reduce', TRAINING, '-o', model, '--model', model).status).toBe(2);
  expect(readFileSync(model, 'utf8')).toBe(before);
});

describe('where new rows leave their reading open, the model settles it', () => {
  const lastRowOf = (...args) =>
    parseCsv(output('reduce', ...args, '-k', 2, '-o', '-'))
      .numbers.at(-1)
      .slice(-2);

  test.each(['\t', ';'])('the decimal mark, between %j', (delimiter) => {
    const lines = [
      'x y z',
      '1,5 2.000 3',
      '2,5 1.000 5',
      '3,1 4.000 4',
      '4,2 3.500 9',
      '5 6.000 7',
    ];
    const fileOf = (some) =>
      scratchFile('de.txt', `${some.join('\n').replaceAll(' ', delimiter)}\n`);
    const model = modelOf(fileOf(lines), '-k', 2);
    expectClose(applied(model, fileOf([lines[0], lines[5]])).numbers, lastRowOf(fileOf(lines)));
  });

  test('a header of shuffled numbers', () => {
    const rows = randomRows(9, 4).map((row) => row.map((value) => 2000 + Math.round(9 * value)));
    const file = scratchFile('years.csv', csvOf(rows, [2001, 2002, 2003, 2004]));
    const shuffle = (row) => [2, 0, 3, 1].map((column) => row[column]);
    const shuffled = scratchFile(
      'new.csv',
      csvOf(rows.slice(-3).map(shuffle), [2003, 2001, 2004, 2002]),
    );
    const flags = ['--header-row', 1, '--features', '2001,2002,2003,2004'];
    expectClose(
      applied(modelOf(file, '-k', 2, ...flags), shuffled).numbers[2],
      lastRowOf(file, ...flags),
    );
  });

  test('samples in columns', () => {
    const file = scratchFile(
      'genes.csv',
      csvOf(randomRows(7, 5).map((row, at) => [`g${at}`, ...row])),
    );
    const { numbers } = applied(modelOf(file, '-k', 2, '--transpose'), file);
    expectClose(numbers.at(-1).slice(1), lastRowOf(file, '--transpose'));
  });
});

test.each([
  [
    'in other units',
    'length,width,mass,acidity,yield\n10,40,5000,7,0.9\n',
    /warning: The values of yield are many times/,
  ],
  [
    'named twice',
    'length,width,mass,acidity,yield,mass\n10,40,5000,7,90,1\n',
    /warning: More than one column is named mass/,
  ],
  [
    'empty',
    'length,width,mass,acidity,yield\n10,,5000,7,90\n9,,5100,7,91\n',
    /warning: There is no value at all in width/,
  ],
  [
    'text',
    'length,width,mass,acidity,yield\n10,40,heavy,7,90\n',
    /error: .*“mass”.*“heavy” in line 2/,
  ],
  [
    'in a unit that it did not have',
    'length,width,mass,acidity,yield\n10,40,5 kg,7,90\n',
    /error: “mass” is in kg here, but had no unit/,
  ],
])('a feature that is %s is named', (_, text, message) => {
  expect(scree('apply', MODEL, scratchFile('new.csv', text), '-o', '-').stderr).toMatch(message);
});
