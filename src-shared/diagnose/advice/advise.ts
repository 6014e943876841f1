import type { Advice, AsRead } from './adviser';
import { constantSum } from './constant-sum';
import { offAxis } from './off-axis';
import { strongSkew } from './strong-skew';
import { trendingLevels } from './trending-levels';

const ADVISERS = [offAxis, constantSum, trendingLevels, strongSkew];

export const advise = (evidence: AsRead): Advice[] =>
  ADVISERS.flatMap((adviser) => adviser(evidence) ?? []);
