// A change of the confidence or of an axis then repeats only its own pass.
import { ProblemError } from '#shared/messages/problem';
import type { Judged } from '#shared/protocol/apply';
import type { Applied } from '#engine/fit/analysis';
import { errorOfNewRows } from '#engine/fit/error-of-rows';
import { remembered } from '#engine/runtime/remembered';
import type { Work } from '#engine/runtime/work';
import { findOutliers } from './find-outliers';
import { limitsGiven } from './limits';
import { scorePoints } from './score-points';

const outliersAt = remembered((applied: Applied, work, confidence) =>
  findOutliers(applied, { model: applied.fit, confidence }, work),
);

const pointsOn = remembered((applied: Applied, work, pair) => {
  const { k } = applied.fit.basis;
  const axes = { x: Math.floor(pair / k), y: pair % k };
  return scorePoints(applied, { model: applied.fit, ...axes, colourBy: null }, work);
});

/** What the window says and draws of the new rows. */
export async function judgeApplied(
  applied: Applied,
  { confidence, x, y }: { confidence: number; x: number; y: number },
  work: Work,
): Promise<Judged> {
  const { k } = applied.fit.basis;
  if (applied.holds === 'scores') throw new ProblemError('holdsScores');
  if (Math.max(x, y) >= k) throw new ProblemError('badRequest');
  const error = await errorOfNewRows(applied, work);
  const { training } = await limitsGiven(applied.fit, k, confidence, null);
  return {
    kept: error && 1 - error.errorRatios[k - 1],
    points: await pointsOn(applied, work, x * k + y),
    outliers: await outliersAt(applied, work, confidence),
    trainingQ: training.q,
  };
}
