import type { Feed } from '#shared/prepare/feed';
import { fittedStage, isChosen, keptBy, sievesOf } from '#shared/prepare/stages';
import { featureNamed, type Feature } from '#shared/prepare/steps/feature';
import { namesOf } from '#engine/runtime/table';
import type { Analysis } from './analysis';

/** Every row as it leaves the first `count` of the steps that are on, and the features that it has. */
export function afterSteps(
  { table, feed, fit, sieved }: Analysis,
  count: number,
): { feed: Feed; features: Feature[] } {
  const steps = fit.pipeline.preparation.steps.slice(0, count);
  const sieves = sievesOf({ ...fit.pipeline.preparation, steps }).length;
  const stages = feed.stages.filter(isChosen).slice(0, steps.length - sieves);
  const end = stages.length > 0 ? feed.stages.indexOf(stages[stages.length - 1]) + 1 : 0;
  const isSieving =
    steps.length - sieves === steps.filter((step) => step.beforeFilling).length &&
    sieves < sieved.length - 1;
  const columns = isSieving ? sieved[sieves] : feed.columns;
  const features = namesOf(table, columns).map(featureNamed);
  const run = isSieving
    ? stages.map((stage) => fittedStage(stage, {}, features))
    : feed.stages.slice(0, end);
  const { required, anyOf, unscored, uses } = feed;
  return {
    feed: { columns, stages: run, required, anyOf, unscored, uses },
    features: keptBy(run, features),
  };
}
