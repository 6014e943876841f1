import { againstK, kAxis } from '#shared/charts/k-axis';
import { lostShares, type Fit } from '#shared/decompose/fit';
import { evenlySpaced } from '#shared/numeric/evenly-spaced';
import { largestOf } from '#shared/numeric/largest';
import { addInto, pickValues } from '#shared/numeric/matrix';
import type { FeatureLosses, LossMap } from '#shared/protocol/questions/compare';
import type { Analysis } from '#engine/fit/analysis';
import { giveWay } from '#engine/runtime/blocks/job';
import type { Work } from '#engine/runtime/work';

const MOST_RANKED = 120;
const MOST_MAPPED = 20;
/** Some milliseconds of work. Each pause may cost far more, while a rule for k has the thread. */
const ENTRIES_BETWEEN_PAUSES = 2_000_000;

/** In the order of `ks`, which ascend. */
export function featureLosses({ fit }: Analysis, ks: readonly number[]): FeatureLosses[] {
  return Array.from(lostShares(fit, ks), (shares) => ({
    shares,
    worst: largestOf(shares, MOST_RANKED),
  }));
}

/** Pauses now and then, since the same thread answers the pages. */
async function* sweep(fit: Fit, ks: number[], { signal }: Work) {
  let [at, pausedAt] = [0, 0];
  for (const shares of lostShares(fit, ks)) {
    yield shares;
    const k = ks[at++];
    if ((k - pausedAt) * shares.length < ENTRIES_BETWEEN_PAUSES) continue;
    pausedAt = k;
    await giveWay(signal);
  }
}

async function worstFeatures(fit: Fit, ks: number[], work: Work): Promise<number[]> {
  const totals = new Float64Array(fit.pipeline.features.length);
  for await (const shares of sweep(fit, ks, work)) addInto(totals, shares);
  return largestOf(totals, MOST_MAPPED);
}

/** Some features against every k that the eye can tell apart, as far as the components go. */
export async function lossMap(
  { fit }: Analysis,
  pick: 'worst' | 'evenly',
  work: Work,
): Promise<LossMap> {
  const last = fit.decomposition.components.rows;
  const ks = kAxis(last).log
    ? againstK([], last).x
    : Array.from({ length: last }, (_, at) => at + 1);
  const features =
    pick === 'worst'
      ? await worstFeatures(fit, ks, work)
      : evenlySpaced(fit.pipeline.features.keys(), MOST_MAPPED);
  const columns: Float64Array[] = [];
  for await (const shares of sweep(fit, ks, work)) columns.push(pickValues(shares, features));
  return { features, ks, shares: features.flatMap((_, at) => columns.map((column) => column[at])) };
}
