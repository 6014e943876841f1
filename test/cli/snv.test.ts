import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stepFrom } from '#shared/prepare/step-choice';
import { FIRST_SETUP } from '#shared/protocol/setup';
import { stampOf } from '#engine/io/stored/fingerprint';
import { fileSourceFor, writeProject } from '#engine/io/stored/project-file';
import {
  csvOf,
  expectClose,
  hasPublicFiles,
  parseCsv,
  publicFile,
  randomRows,
  scratchFile,
  scratchFolder,
} from '../support';
import { json, output, scree } from './scree';

const NAMES = ['name', 'a', 'b', 'same', 'c', 'd', 'e'];
const ROWS = randomRows(25, 5).map(([a, b, ...rest]) => [a, b, 2, ...rest]);
const fileOf = (rows) =>
  scratchFile(
    'spectra.csv',
    csvOf(
      rows.map((row, at) => [`r${at}`, ...row]),
      NAMES,
    ),
  );
const FLAGS = ['--step', 'snv', '--scale', 'none', '-k', 3];

function standardised(row) {
  const mean = row.reduce((sum, value) => sum + value) / row.length;
  const deviation = Math.hypot(...row.map((value) => value - mean)) / Math.sqrt(row.length - 1);
  return row.map((value) => (value - mean) / deviation);
}

const numbersOf = (...args) =>
  parseCsv(output(...args, '-o', '-')).numbers.map((row) => row.slice(1));

test('gives what a table of standardised rows gives, a constant column included', () => {
  const byHand = fileOf(ROWS.map(standardised));
  for (const command of ['reduce', 'reconstruct'])
    expectClose(
      numbersOf(command, fileOf(ROWS), ...FLAGS),
      numbersOf(command, byHand, ...FLAGS.slice(2)),
    );
  const messages = json('fit', fileOf(ROWS), ...FLAGS).notes.map(({ message }) => message);
  expect(messages.join()).toContain('SNV cannot be undone');
  expect(messages.join()).not.toContain('set aside');
});

test('is repeated by a model, whatever offset and size a new row has', () => {
  const model = join(scratchFolder(), 'model.json');
  const scores = numbersOf('reduce', fileOf(ROWS), ...FLAGS, '--model', model);
  const stretched = ROWS.map((row, at) => row.map((value) => (at + 1) * value + 100));
  expectClose(numbersOf('apply', model, fileOf(stretched)), scores);
});

test('is kept by a project, and told in its report with the command', async () => {
  const [file, project] = [fileOf(ROWS), join(scratchFolder(), 'work.scree')];
  const preparation = { ...FIRST_SETUP.preparation, scale: 'none', steps: [stepFrom('snv')] };
  await writeProject(project, {
    source: await fileSourceFor(project, file, await stampOf(file)),
    rows: ROWS.length,
    setup: { ...FIRST_SETUP, preparation, keep: { k: 3 } },
  });
  expect(output('reduce', project, '-o', '-')).toBe(output('reduce', file, ...FLAGS, '-o', '-'));
  const html = output('report', project, '-o', '-');
  expect(html).toContain('standard normal variate');
  expect(html).toMatch(/<code>.*--step\s+snv.*<\/code>/s);
});

test.each([0.3, 0.1 + 0.2])('refuses a row of 0.3 that ends in %d, and names its line', (last) => {
  const { status, stderr } = scree(
    'fit',
    fileOf([...ROWS, [...Array(5).fill(0.3), last]]),
    ...FLAGS,
  );
  expect(status).toBe(1);
  expect(stderr).toContain('SNV needs the values of a row to differ, which is not so in line 27.');
});

test.skipIf(!hasPublicFiles)('agrees with R on the gasoline spectra', () => {
  // prcomp(t(scale(t(x))))$sdev^2
  const ofR = [0.529711037711, 0.04791387596656, 0.02067951748314, 0.009541800138721];
  const { eigenvalues } = json(
    'fit',
    publicFile('gasoline_nir.csv'),
    '--exclude',
    'octane',
    ...FLAGS,
  );
  expectClose(eigenvalues.slice(0, 4), ofR, 1e-12);
});
