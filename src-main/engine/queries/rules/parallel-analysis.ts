import { noiseRunCost, noiseRuns, THREADED_COST } from '#shared/diagnose/rules/cost';
import { aboveNoise } from '#shared/diagnose/rules/parallel';
import type { Suggestion } from '#shared/diagnose/rules/rule';
import { LARGEST_SEED, seededRandom } from '#shared/numeric/random';
import type { Analysis } from '#engine/fit/analysis';
import type { Work } from '#engine/runtime/work';
import { shapeOf, tasksOf } from './tasks-of';

export async function parallelAnalysis(analysis: Analysis, work: Work): Promise<Suggestion> {
  const { seed, fit } = analysis;
  const shape = shapeOf(analysis);
  const runs = noiseRuns(shape);
  // Each run has a seed of its own, so it does not matter which thread draws it.
  const random = seededRandom(seed);
  const seeds = Array.from({ length: runs }, () => Math.floor(random() * LARGEST_SEED));
  const runsInTask = Math.ceil(THREADED_COST / noiseRunCost(shape));
  const inputs = [];
  while (seeds.length > 0) inputs.push({ shape, seeds: seeds.splice(0, runsInTask) });

  const noise: Float64Array[] = [];
  for await (const spectra of tasksOf('parallel', analysis, work).each('noiseSpectra', inputs))
    noise.push(...spectra);
  return { ...aboveNoise(fit.decomposition, noise), random: { runs, seed } };
}
