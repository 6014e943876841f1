import { sharedCopy } from '#shared/numeric/matrix';
import { standardise } from '#shared/prepare/scaling';
import type { Analysis } from '#engine/fit/analysis';
import { gatherRows, sampleFitted } from '#engine/queries/gather/gather-rows';
import { remembered } from '#engine/runtime/remembered';

const MOST_ROWS = 2000;
/** Beyond 5,000 features the sample shrinks, which bounds its memory and the search within it. */
const MOST_CELLS = 10_000_000;
const FEWEST_ROWS = 100;

/** A seeded sample of the fitted rows: their positions, and their rows of Z. */
export const sampleOf = remembered(async (analysis: Analysis, work) => {
  const affordable = Math.floor(MOST_CELLS / analysis.fit.pipeline.features.length);
  const size = Math.min(Math.max(affordable, FEWEST_ROWS), MOST_ROWS);
  const rows = await sampleFitted(analysis, size, work);
  const z = standardise(await gatherRows(analysis, rows, work), analysis.fit.pipeline);
  return { rows, z: sharedCopy(z) };
});
