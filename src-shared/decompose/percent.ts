import { THRESHOLD_TOLERANCE } from './spectrum';

const MAX_DECIMALS = 10;

/** The shares that users aim for, which a rounded figure must not seem to reach. */
export const USUAL_THRESHOLDS = [0.8, 0.9, 0.95, 0.99];

function decimalsFor(share: number, threshold = 1): number {
  const missed = [...USUAL_THRESHOLDS, threshold, 1].filter(
    (goal) => share < goal - THRESHOLD_TOLERANCE,
  );
  const seemsToReach = (decimals: number) =>
    Number((share * 100).toFixed(decimals)) / 100 >= Math.min(...missed) - THRESHOLD_TOLERANCE / 10;
  let decimals = 1;
  while (decimals < MAX_DECIMALS && seemsToReach(decimals)) decimals++;
  return decimals;
}

/** Beyond these decimals a loss is only said to be small, unless a threshold lies that close. */
const LEAST_LOSS = { share: 1e-6, kept: '>99.9999%', lost: '<0.0001%' };

const isTinyLoss = (lost: number, threshold = 1): boolean =>
  lost > THRESHOLD_TOLERANCE &&
  lost < LEAST_LOSS.share &&
  (threshold === 1 || threshold <= 1 - LEAST_LOSS.share);

/** A share that is kept, with as many decimals as it takes to show that it misses a threshold. */
export function percentKept(share: number, threshold?: number): string {
  if (isTinyLoss(1 - share, threshold)) return LEAST_LOSS.kept;
  return `${(share * 100).toFixed(decimalsFor(share, threshold))}%`;
}

/** A share that is lost, with the decimals of the share kept, so that the two add up. */
export function percentLost(share: number, threshold?: number): string {
  if (isTinyLoss(share, threshold)) return LEAST_LOSS.lost;
  return `${(share * 100).toFixed(decimalsFor(1 - share, threshold))}%`;
}
