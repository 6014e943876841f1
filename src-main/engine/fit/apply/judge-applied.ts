import { DEFAULT_CONFIDENCE } from '#shared/decompose/settings';
import { ProblemError } from '#shared/messages/problem';
import type { Judged } from '#shared/protocol/apply';
import { judgeRows } from '#engine/queries/rows/find-outliers';
import { limitsGiven } from '#engine/queries/rows/limits';
import { scorePoints } from '#engine/queries/rows/score-points';
import { remembered } from '#engine/runtime/remembered';
import type { Work } from '#engine/runtime/work';
import type { Applied } from './match-model';
import { appliedLimits, measureApplied } from './measure-applied';

// A change of the confidence or of an axis then repeats only its own pass.
const fitOf = remembered((applied: Applied, work) =>
  measureApplied(applied, DEFAULT_CONFIDENCE, work),
);

async function plottedOf(applied: Applied, work: Work) {
  return { ...applied, rowsScored: (await fitOf(applied, work)).rowsScored };
}

const outliersAt = remembered(async (applied: Applied, work, confidence) =>
  judgeRows(
    await plottedOf(applied, work),
    applied.scoring.k,
    await appliedLimits(applied, confidence),
    work,
  ),
);

const pointsOn = remembered(async (applied: Applied, work, pair) => {
  const { scoring } = applied;
  const axes = { x: Math.floor(pair / scoring.k), y: pair % scoring.k };
  return scorePoints(await plottedOf(applied, work), { ...scoring, ...axes, colourBy: null }, work);
});

/** What the window says and draws of the new rows. */
export async function judgeApplied(
  applied: Applied,
  { confidence, x, y }: { confidence: number; x: number; y: number },
  work: Work,
): Promise<Judged> {
  const { k } = applied.scoring;
  if (applied.holds === 'scores') throw new ProblemError('holdsScores');
  if (Math.max(x, y) >= k) throw new ProblemError('badRequest');
  const { errorRatio } = await fitOf(applied, work);
  const { training } = await limitsGiven(applied.model, k, confidence, null);
  return {
    kept: errorRatio === null ? null : 1 - errorRatio,
    points: await pointsOn(applied, work, x * k + y),
    outliers: await outliersAt(applied, work, confidence),
    trainingQ: training.q,
  };
}
