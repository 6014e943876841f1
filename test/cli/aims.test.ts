import { expect, test } from 'vitest';
import { flagsOf } from '#shared/protocol/flags-of';
import { FIRST_SETUP } from '#shared/protocol/setup';
import { stampOf } from '#engine/io/stored/fingerprint';
import { fileSourceFor, writeProject } from '#engine/io/stored/project-file';
import * as support from '../support';
import { plantedRows } from '../unit/planted';
import { json, output, scree } from './scree';

const { csvOf, expectClose, fixture, hasPublicFiles, publicFile, readJson, scratchFile } = support;

const TALL = fixture('outcome-tall.csv');
const BY_FOLD = ['--outcome', 'yield', '--fold-by', 'fold'];

test('-k auto keeps the planted rank, and says why', () => {
  const file = scratchFile('planted.csv', csvOf(plantedRows(300, 20, 3, 1)));
  const recommended = { k: 3, low: 3, high: 3, purpose: 'structure' };
  const fit = json('fit', file, '-k', 'auto');
  expect(fit).toMatchObject({ k: 3, recommended });
  expect(fit.components).toEqual(json('fit', file, '-k', 3).components);
  expect(json('compare', file).recommended).toEqual(recommended);
  expect(output('reduce', file, '-k', 'auto', '-o', '-')).toMatch(/^PC1,PC2,PC3\r?\n/);
  expect(output('report', file, '-k', 'auto', '-o', '-')).toContain(
    'as the median of cross-validation (k = 3), the Gavish–Donoho threshold (k = 3) and parallel',
  );
});

test('an outcome becomes a label, is scored as in R, and chooses k', () => {
  const wanted = readJson(fixture('outcome.json')).tall.yield;
  const { features, outcome, recommended, choices, notes } = json(
    'compare',
    TALL,
    ...BY_FOLD,
    '-k',
    '1,2',
  );
  expect(features).not.toContain('yield');
  expectClose(outcome.scores, wanted);
  const bestK = wanted.indexOf(Math.max(...wanted)) + 1;
  expect(outcome).toMatchObject({ column: 'yield', kind: 'number', baseline: 0, bestK });
  expect(recommended).toMatchObject({ k: outcome.enoughK, high: bestK, purpose: 'outcome' });
  expectClose(
    choices.map(({ outcomeScore }) => outcomeScore),
    wanted.slice(0, 2),
  );
  expect(notes.map(({ code }) => code)).toContain('outcomeCost');

  const report = output('report', TALL, ...BY_FOLD, '-k', 'auto', '-o', '-');
  expect(report).toContain(`${recommended.k} components keep`);
  expect(report).toContain('chosen to predict yield');
  expect(report).toContain('same fold were kept in one fold');
  expect(report.replaceAll('\\\n', '')).toContain('-k auto --outcome yield --fold-by fold');
});

test('the setup’s flags keep its aim', () => {
  const columns = ['class', 'yield'].map((name, at) => ({ name, role: at ? 'feature' : 'label' }));
  const flags = (keep, column) =>
    flagsOf(
      { ...FIRST_SETUP, keep, outcome: { column, kind: 'classes', foldBy: null } },
      columns,
    ).join(' ');
  expect(flags({ aim: 'outcome' }, 'class')).toBe('-k auto --outcome class --outcome-as classes');
  expect(flags({ aim: 'structure' }, 'class')).toBe('-k auto');
  // The flag would take a feature out of the fit.
  expect(flags({ k: 2 }, 'yield')).toBe('-k 2');
});

test.each([
  [['--outcome', 'nothing'], 'nothing'],
  [['--outcome', 'yield', '--features', 'yield,x1'], 'yield'],
  [['--fold-by', 'fold'], 'need --outcome'],
  [['--outcome', 'x1', '--outcome-as', 'classes'], 'too many for classes'],
  [['--outcome', 'class', '--categories', 'class'], 'would predict itself'],
])('%j is refused', (flags, reason) => {
  const { status, stderr } = scree('fit', TALL, ...flags);
  expect(status).not.toBe(0);
  expect(stderr).toContain(reason);
});

test('compare tells that filling by PCA sways the rules', () => {
  expect(output('compare', TALL, '--missing', 'pca')).toContain('draw the rules towards');
  expect(output('compare', TALL)).not.toContain('draw the rules towards');
});

test('no score depends on the count of threads', () => {
  const rows = plantedRows(6000, 70, 3, 1).map((row) => [row[0] > 0 ? 'a' : 'b', ...row]);
  const file = scratchFile('large.csv', csvOf(rows));
  const [one, three] = [1, 3].map((threads) =>
    json('fit', file, '-k', 'auto', '--outcome', 'x1', '--threads', threads),
  );
  expect(one.outcome.scores).toHaveLength(70);
  expect(three).toEqual(one);
});

test.skipIf(!hasPublicFiles)('the public tables get the scores of R, on other folds', () => {
  const all = readJson(publicFile('jobs.json'));
  const jobs = Object.values(all)
    .flat()
    .filter((job) => job.outcomeScores);
  expect(jobs).toHaveLength(2);
  for (const {
    arguments: [command, file, ...flags],
    outcomeScores,
  } of jobs) {
    const { kind, scores } = json(command, publicFile(file), ...flags).outcome;
    const [first, tolerance] = kind === 'classes' ? [0, 0.04] : [3, 0.02];
    expectClose(scores.slice(first, outcomeScores.length), outcomeScores.slice(first), tolerance);
  }
});

test('a project keeps its aim, and flags overrule it', async () => {
  const project = scratchFile('work.scree', '');
  const outcome = { column: 'yield', kind: null, foldBy: 'fold' };
  await writeProject(project, {
    source: await fileSourceFor(project, TALL, await stampOf(TALL)),
    rows: 90,
    setup: {
      ...FIRST_SETUP,
      roles: new Map([['yield', 'label']]),
      keep: { aim: 'outcome' },
      outcome,
    },
  });
  const byFlags = json('fit', TALL, ...BY_FOLD, '-k', 'auto');
  expect(json('fit', project)).toMatchObject({ k: byFlags.k, outcome: byFlags.outcome });
  expect(json('fit', project, '-k', 2)).toMatchObject({ k: 2, outcome: byFlags.outcome });
});
