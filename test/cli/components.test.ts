import { describe, expect, test } from 'vitest';
import { expectClose, hasPublicFiles, publicFile, readJson } from '../support';
import { json, output } from './scree';

describe.skipIf(!hasPublicFiles)('for the red wines, as in R and psych,', () => {
  const call = [publicFile('winequality_red.csv'), '--exclude', 'quality', '-k', 4];
  const reference = () => readJson(publicFile('winequality_reference.json'));

  test('the JSON holds KMO and Bartlett’s test', () => {
    const { kmo, bartlett } = json('fit', ...call, '--diagnostics');
    const { kmo: expected, bartlettChiSquared, bartlettDf } = reference();
    expectClose(
      [kmo, bartlett.chiSquared, bartlett.df],
      [expected, bartlettChiSquared, bartlettDf],
    );
  });

  test('the text holds the rotated loadings, the limits and both readings', () => {
    const text = output('fit', ...call, '--rotate', 'varimax', '--diagnostics');
    const loadings = reference().varimaxLoadings.map(([first]) => first.toFixed(4));
    expect(text).toMatch(new RegExp(`fixed acidity +${loadings.join(' +')}\n`));
    expect(text).toMatch(/T2 +9.47144 +9.53387\n/);
    expect(text).toContain('(KMO): 0.43. Poor');
    expect(text).toContain('χ² = 8,017.6, df = 55');
  });
});
