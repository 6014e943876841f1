import { describe, test } from 'vitest';
import { expectClose, hasPublicFiles, parseCsv, publicFile, readJson } from '../support';
import { json, output } from './scree';

describe.skipIf(!hasPublicFiles)('the red wines agree with R and psych', () => {
  const call = [publicFile('winequality_red.csv'), '--exclude', 'quality', '-k', 4];
  const reference = () => readJson(publicFile('winequality_reference.json'));

  test('in T², Q and their limits', () => {
    const { firstT2, firstQ, t2LimitTraining, t2LimitNew, qLimit } = reference();
    const { numbers } = parseCsv(output('reduce', ...call, '--diagnostics', '-o', '-'));
    expectClose(
      numbers.slice(0, 3).map((row) => row.slice(5, 7)),
      firstT2.map((t2, row) => [t2, firstQ[row]]),
    );
    const fit = json('fit', ...call, '--diagnostics');
    expectClose([fit.t2Limit, fit.t2LimitNew, fit.qLimit], [t2LimitTraining, t2LimitNew, qLimit]);
  });

  test('in loadings, plain and rotated', () => {
    expectClose(json('fit', ...call).loadings, reference().loadings);
    expectClose(
      json('fit', ...call, '--rotate', 'varimax').loadings,
      reference().varimaxLoadings,
      1e-6,
    );
  });
});
