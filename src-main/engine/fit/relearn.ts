import { widthOf } from '#shared/prepare/feed';
import { keptBy, mixesFeatures } from '#shared/prepare/stages';
import type { Work } from '#engine/runtime/work';
import type { Analysis } from './analysis';
import { checkSteps } from './check-steps';
import { learnStages } from './learn-stages';

/** The feed of a fit on other rows, such as those of the other folds. `features` is its width. */
export async function relearn({ table, feed, fit }: Analysis, uses: Uint8Array, work: Work) {
  const { inputs } = fit.pipeline;
  const stages = await learnStages(table, { source: { ...feed, uses }, inputs }, feed.stages, work);
  // A step along rows may give these rows other outputs. The levels stay the same, and come last.
  const [before, now] = [feed.stages, stages].map((each) => keptBy(each, inputs).length);
  const levels = (feed.kept ?? []).filter((output) => output >= before);
  const kept = mixesFeatures(stages)
    ? [...Array(now).keys(), ...levels.map((output) => output - before + now)]
    : feed.kept;
  const own = { ...feed, stages, kept, counted: undefined };
  const { unscored } = await checkSteps(table, own, inputs, work);
  return { feed: { ...own, unscored }, features: widthOf(own) };
}
