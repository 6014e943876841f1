import { componentCorrelations } from '#shared/decompose/basis';
import type { Model } from '#shared/decompose/model';
import { firstComponents } from '#shared/decompose/project';
import { isOblique } from '#shared/decompose/settings';
import { largestOf } from '#shared/decompose/strongest';
import { carriedShares, weightsOf } from '#shared/decompose/weights';
import { cronbachAlphas, scaleSums, type Item } from '#shared/diagnose/adequacy/cronbach';
import { addInto } from '#shared/numeric/matrix';
import {
  byComponent,
  rescaledLoadings,
  type Room,
  type SortedLoadings,
} from '#shared/output/sorted-loadings';
import { signedNames } from '#shared/prepare/signed-names';
import type { Analysis } from '#engine/fit/analysis';
import { overBlocks } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

const UNIT_TOLERANCE = 1e-9;

async function alphasOf(
  { table, feed, fit: { pipeline } }: Analysis,
  scales: Item[][],
  work: Work,
) {
  const projection = scaleSums(pipeline, scales);
  const squares = new Float64Array(projection.shift.length);
  const parts = overBlocks(table, work, 'measuring', 'scoreSquares', { feed, projection });
  for await (const part of parts) addInto(squares, part);
  return cronbachAlphas(pipeline, scales, squares);
}

/** Without `room` it is whole. What is left out for lack of room changes no number. */
export async function sortedLoadings(
  analysis: Analysis,
  { model, room }: { model: Model; room?: Room },
  work: Work,
): Promise<SortedLoadings> {
  const { basis, pipeline } = model;
  const all = { features: pipeline.features.length, components: basis.k };
  const shown = firstComponents(Math.min(basis.k, (room ?? all).components));
  const pattern = rescaledLoadings(model);
  const homed = byComponent(pattern);
  const listed = largestOf(homed, (room ?? all).features, ({ size }) => size);
  const scales = shown.map((j) => homed.filter(({ home }) => home === j));
  const alphas = await alphasOf(analysis, scales, work);

  const oblique = basis.isRotated && isOblique(basis.rotation);
  const structure = oblique ? shown.map((j) => weightsOf(model, 'correlations', j)) : null;
  const communalities = carriedShares(model, basis.k).shares;
  const descriptions = new Map(analysis.table.columns.map((each) => [each.name, each.description]));
  const across = (weights: Float64Array[], i: number) =>
    Float64Array.from(shown, (j) => weights[j][i]);
  return {
    all,
    rotation: basis.isRotated ? basis.rotation : 'none',
    rows: pipeline.rows,
    steps: pipeline.preparation.steps,
    isRescaled: pipeline.variance.some((variance) => Math.abs(variance - 1) > UNIT_TOLERANCE),
    features: listed.map(({ feature, home, runnerUp }) => ({
      ...{ home, runnerUp, name: signedNames(pipeline, [feature])[0] },
      description: descriptions.get(pipeline.features[feature].column) ?? '',
      communality: communalities[feature],
      pattern: across(pattern, feature),
      structure: structure && across(structure, feature),
    })),
    components: shown.map((j) => ({
      ...{ name: basis.names[j], variance: basis.variances[j], share: basis.shares[j] },
      ...{ items: scales[j].length, alpha: alphas[j] },
    })),
    correlations: oblique
      ? componentCorrelations(basis)
          .slice(0, shown.length)
          .map((row) => row.slice(0, shown.length))
      : null,
  };
}
