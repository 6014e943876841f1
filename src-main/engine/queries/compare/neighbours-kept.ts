import { leadingComponents } from '#shared/decompose/fit';
import { FEWEST_ROWS_FOR_NEIGHBOURS, shareInCommon } from '#shared/diagnose/compare/neighbours';
import type { Matrix } from '#shared/numeric/matrix';
import type { Analysis } from '#engine/fit/analysis';
import { remembered } from '#engine/runtime/remembered';
import { taskOptions } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { sampleOf } from './sample';

async function search(analysis: Analysis, work: Work, components: Matrix | null) {
  const { z } = await sampleOf(analysis, work);
  return work.pool.run('nearestRows', { z, components }, taskOptions(analysis.table, work));
}

const neighboursInZ = remembered((analysis: Analysis, work) => search(analysis, work, null));

/** The share of neighbours that k scores keep. Null for a table with too few rows. */
export const neighboursKept = remembered(async (analysis: Analysis, work, k) => {
  if (analysis.fit.pipeline.rows < FEWEST_ROWS_FOR_NEIGHBOURS) return null;
  const before = await neighboursInZ(analysis, work);
  return shareInCommon(before, await search(analysis, work, leadingComponents(analysis.fit, k)));
});
