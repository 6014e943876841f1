import { rowsToSplit, SPLITS } from '#shared/diagnose/compare/stability';
import { sharedCopy } from '#shared/numeric/matrix';
import { quantile } from '#shared/numeric/quantile';
import { LARGEST_SEED, seededRandom } from '#shared/numeric/random';
import { scalingOf } from '#shared/prepare/scaling';
import type { Analysis } from '#engine/fit/analysis';
import { gatherRows, sampleFitted } from '#engine/queries/gather/gather-rows';
import { remembered } from '#engine/runtime/remembered';
import type { Work } from '#engine/runtime/work';

/** With fewer products in a fit, the splits are done before a thread would have started. */
const THREADED_PRODUCTS = 5_000_000;

const rowsOf = remembered(async (analysis: Analysis, work) => {
  const { rows, features } = analysis.fit.pipeline;
  const size = rowsToSplit({ rows, features: features.length });
  return sharedCopy(await gatherRows(analysis, await sampleFitted(analysis, size, work), work));
});

/** In the order of `ks`. Null where half of the rows have fewer components than k. */
export async function stabilities(
  analysis: Analysis,
  ks: readonly number[],
  work: Work,
): Promise<(number | null)[]> {
  const rows = await rowsOf(analysis, work);
  const { pipeline } = analysis.fit;
  const scaling = { ...pipeline.preparation, ...scalingOf(pipeline) };
  const random = seededRandom(analysis.seed);
  const splits = Array.from({ length: SPLITS }, () => ({
    ...{ rows, scaling, ks },
    seed: Math.floor(random() * LARGEST_SEED),
  }));
  const products = rows.values.length * Math.min(rows.rows, rows.columns);
  const options = { threaded: products > THREADED_PRODUCTS, signal: work.signal };
  const found: number[][] = [];
  for await (const [cosines] of work.pool.map('splitAgreement', splits, options))
    found.push(cosines);
  return ks.map((_, at) => {
    const cosines = found.map((split) => split[at]);
    return cosines.some(Number.isNaN) ? null : quantile(cosines, 0.5);
  });
}
