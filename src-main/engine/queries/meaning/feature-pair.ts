import { titlesOf } from '#shared/decompose/component-name';
import { scoreProjection, type Model } from '#shared/decompose/model';
import { firstComponents, type Projection } from '#shared/decompose/project';
import { rowOf, zeros } from '#shared/numeric/matrix';
import { undoFeature, undoingOf } from '#shared/prepare/pipeline';
import type { FeaturePair, Path } from '#shared/protocol/questions/meaning';
import { featureNames, type Analysis } from '#engine/fit/analysis';
import type { Asked } from '#engine/queries/gather/answerer';
import { gatherRows, sampleFitted } from '#engine/queries/gather/gather-rows';
import type { Work } from '#engine/runtime/work';

/** Each row has a line, and more lines than this hide one another. */
const MOST_ROWS = 400;
const MOST_DIRECTIONS = 3;
const CURVE_STEPS = 40;

/** A sample of rows on two features, where k components put them, and the first directions. */
export async function featurePair(
  analysis: Analysis,
  { model, x, y }: Asked<'featurePair'>,
  work: Work,
): Promise<FeaturePair> {
  const { pipeline, basis } = model;
  const [{ mean, scale }, { k }] = [pipeline, basis];
  const undoing = undoingOf(pipeline);
  const isBent = undoing.stages.length > 0;
  // Beside a lone component, the one that is dropped shows what is lost.
  const components = firstComponents(Math.min(Math.max(k, 2), basis.count, MOST_DIRECTIONS));
  const scores = scoreProjection(model, components, 'whitened');
  const rows = await sampleFitted(analysis, MOST_ROWS, work);
  const gathered = await gatherRows(analysis, rows, work, withPair(scores, model, k, [x, y]));
  const column = (at: number) => rows.map((_, row) => rowOf(gathered, row)[at]);
  const inOwnUnits = (across: number[], up: number[]): Path => {
    const undo = (feature: number) => (centred: number) =>
      undoFeature(undoing, feature)(mean[feature] + centred);
    return { x: across.map(undo(x)), y: up.map(undo(y)) };
  };

  function direction(component: number) {
    const loadings = basis.loading(component);
    const along = column(4 + component);
    const [from, to] = [Math.min(0, ...along), Math.max(0, ...along)];
    const steps = isBent ? CURVE_STEPS : 1;
    const stops = Array.from({ length: steps + 1 }, (_, at) => from + ((to - from) * at) / steps);
    const [across, up] = [x, y].map((i) => stops.map((score) => score * loadings[i] * scale[i]));
    return { component, ...inOwnUnits(across, up) };
  }

  const [xName, yName] = featureNames(analysis, [x, y]);
  return {
    names: [xName, yName],
    k,
    rows,
    total: pipeline.rows,
    points: inOwnUnits(column(0), column(1)),
    rebuilt: inOwnUnits(column(2), column(3)),
    centre: inOwnUnits([0], [0]),
    directions: components.map(direction),
    ...titlesOf(basis),
    isScaled: pipeline.preparation.scale !== 'none',
    isBent,
  };
}

/**
 * Puts four columns before the scores: the two features, centred, and the two as k components
 * rebuild them. All are linear in a row, so no thread need send back whole rows.
 */
function withPair(scores: Projection, model: Model, k: number, pair: number[]): Projection {
  const [{ scale, meanRemainder }, { components }] = [model.pipeline, model.decomposition];
  const weights = zeros(4 + scores.weights.rows, scale.length);
  const shift = Float64Array.of(0, 0, 0, 0, ...scores.shift);
  weights.values.set(scores.weights.values, 4 * scale.length);
  pair.forEach((feature, at) => {
    rowOf(weights, at)[feature] = 1;
    const rebuilding = rowOf(weights, 2 + at);
    for (let j = 0; j < k; j++) {
      const entries = rowOf(components, j);
      const back = entries[feature] * scale[feature];
      for (let i = 0; i < scale.length; i++) rebuilding[i] += (back * entries[i]) / scale[i];
    }
    shift[2 + at] = rebuilding.reduce(
      (sum, weight, i) => sum - weight * meanRemainder[i],
      meanRemainder[feature],
    );
  });
  return { mean: scores.mean, weights, shift };
}
