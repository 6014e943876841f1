import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { storedBytes } from '#engine/io/stored/stored-file';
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

const stored = (name) => fixture(`stored/${name}`);
const GAPS = stored('gaps.csv');
const numbersOf = (text) => parseCsv(text).numbers.map((row) => row.slice(1));
const written = (...args) => output(...args, '--digits', 17, '-o', '-');

describe('what version 1 stored with the logarithm and filled gaps', () => {
  const FLAGS = ['--log', '--missing', 'mean', '-k', 2, '--rotate', 'varimax'];
  const model = stored('version-1-logged.model.json');
  // The release wrote both tables.
  const [scores, rebuilt] = ['scores', 'rebuilt'].map((kind) =>
    readFileSync(stored(`version-1-logged.${kind}.csv`), 'utf8'),
  );

  test('a model gives the same scores and rebuilt rows', () => {
    expectClose(
      numbersOf(written('apply', model, GAPS, '--diagnostics')),
      numbersOf(scores),
      // Q is a difference of two sums of squares, which costs it a digit.
      1e-13,
    );
    const again = written('apply', model, GAPS, '--rebuild');
    expect(parseCsv(again).header).toEqual(parseCsv(rebuilt).header);
    expectClose(numbersOf(again), numbersOf(rebuilt), 1e-14);
  });

  test('a project gives the same scores', () => {
    const { setup } = readJson(stored('version-1.scree'));
    const preparation = { scale: 'standard', divisor: 'n-1', missing: 'mean', log: true };
    const plain = { roles: [], holdout: null, leftOut: [], scores: 'centred', diagnostics: false };
    const content = {
      source: { name: 'gaps.csv', text: readFileSync(GAPS, 'utf8') },
      rows: 24,
      setup: { ...setup, ...plain, preparation, keep: { k: 2 }, rotation: 'varimax' },
    };
    expectClose(
      numbersOf(written('reduce', scratchFile('old.scree', storedBytes('project', 1, content)))),
      numbersOf(scores).map((row) => row.slice(0, 2)),
      1e-12,
    );
  });

  test('a new model has every key that programs read from the old one', () => {
    const path = join(scratchFolder(), 'model.json');
    output('fit', GAPS, ...FLAGS, '--model', path);
    const [now, old] = [readJson(path), readJson(model)];
    expect(Object.keys(now)).toEqual(expect.arrayContaining(Object.keys(old)));
    expect(now).toMatchObject({
      version: 2,
      preparation: old.preparation,
      constants: old.constants,
    });
    expectClose([now.fill, now.mean, now.components], [old.fill, old.mean, old.components], 1e-12);

    output('fit', GAPS, ...FLAGS, '--step', 'log:10,1', '--model', path);
    expect(readJson(path).preparation).not.toHaveProperty('log');
  });
});

describe('--step log', () => {
  const rows = randomRows(20, 3).map((row) => row.map((value) => value + 20));
  const eigenvaluesOf = (table, ...flags) =>
    json('fit', scratchFile('table.csv', csvOf(table)), '--scale', 'none', ...flags).eigenvalues;
  const mapped = (change) => rows.map((row) => row.map(change));

  test.each([
    [['log'], (x) => Math.log(x)],
    [['LOG:E,1'], (x) => Math.log(x + 1)],
    [['log:10,-2.5'], (x) => Math.log10(x - 2.5)],
    [['log:2,1', 'log:10'], (x) => Math.log10(Math.log2(x + 1))],
  ])('%j gives the fit of a table that holds those logarithms', (steps, change) => {
    const flags = steps.flatMap((step) => ['--step', step]);
    expectClose(eigenvaluesOf(rows, ...flags), eigenvaluesOf(mapped(change)), 1e-13);
  });

  test('follows the filling of gaps, where --log comes before it', () => {
    const withFirst = (value, table) => [[value, ...table[0].slice(1)], ...table.slice(1)];
    const meanOf = (table) => table.slice(1).reduce((sum, [first]) => sum + first / 19, 0);
    const [gapped, logged] = [withFirst('NA', rows), mapped((x) => Math.log1p(x))];
    const filled = (...flags) => eigenvaluesOf(gapped, '--missing', 'mean', ...flags);
    expectClose(
      filled('--step', 'log:e,1'),
      eigenvaluesOf(withFirst(Math.log1p(meanOf(rows)), logged)),
      1e-13,
    );
    expectClose(filled('--log'), eigenvaluesOf(withFirst(meanOf(logged), logged)), 1e-13);
  });

  test('does not blame a cell for what an earlier step made of it', () => {
    const { stderr } = scree('fit', GAPS, '--step', 'snv', '--step', 'log');
    expect(stderr).toMatch(
      /“length” is -0\.\d+ in line 2, after the steps before it\. Change the steps/,
    );
  });

  test.each([
    ['root', 'log:BASE,OFFSET'],
    ['log:3', 'BASE is one of e, 2, 10. OFFSET is a number.'],
    ['log:2,x', 'OFFSET is a number'],
    ['log:2,1,5', 'Write it as log:BASE,OFFSET'],
  ])('%s is refused with what is allowed', (step, advice) => {
    const { status, stderr } = scree('fit', GAPS, '--step', step);
    expect(status).toBe(2);
    expect(stderr).toContain(advice);
  });
});
