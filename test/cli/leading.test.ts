import { expect, test } from 'vitest';
import { expectClose, parseCsv, scratchFile } from '../support';
import { json, output, scree } from './scree';

const SIDE = 5004;
const indexes = [...Array(SIDE).keys()];
/** Patterns of ±1 down the rows, each at right angles to the others and with mean 0. */
const signsOf = (row) => [
  row % 2 ? -1 : 1,
  row % 4 < 2 ? 1 : -1,
  row % 4 === 0 || row % 4 === 3 ? 1 : -1,
];
/** Half of the columns repeat the first pattern, a third the second, and a sixth the third. */
const patternOf = (column) => [0, 0, 0, 1, 1, 2][column % 6];

test('a table that is large on both sides gets its leading components, and a model of them', () => {
  const lines = [0, 1, 2, 3].map((row) =>
    indexes.map((i) => 2 + signsOf(row)[patternOf(i)]).join(),
  );
  const header = indexes.map((column) => `x${column}`).join();
  const file = scratchFile(
    'large.csv',
    [header, ...indexes.map((row) => lines[row % 4])].join('\n'),
  );
  const model = scratchFile('large.scree-model', '');

  const fit = json('fit', file, '-k', 2, '--model', model);
  expect(fit).toMatchObject({ spectrumComplete: false, rank: null });
  expectClose(fit.eigenvalues, [SIDE / 2, SIDE / 3]);
  expectClose(fit.errorRatio, 1 / 6);
  expect(fit.notes.map(({ code }) => code)).toContain('leadingOnly');

  const few = scratchFile('few.csv', [header, ...lines].join('\n'));
  const unit = Math.sqrt((SIDE - 1) / SIDE);
  expectClose(
    parseCsv(output('apply', model, few, '-o', '-')).numbers,
    [0, 1, 2, 3].map((row) =>
      [2, 3].map((part, j) => signsOf(row)[j] * unit * Math.sqrt(SIDE / part)),
    ),
  );
  expect(scree('fit', file, '-k', 4).stderr).toContain('it must be from 1 to 3');
});
