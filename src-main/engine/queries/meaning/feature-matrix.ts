import type { Fit } from '#shared/decompose/fit';
import { plainModel } from '#shared/decompose/model';
import { firstComponents } from '#shared/decompose/project';
import { covarianceOf } from '#shared/decompose/solve';
import { rankOf } from '#shared/decompose/spectrum';
import { matchingNames, strongestFeatures } from '#shared/decompose/strongest';
import { ProblemError } from '#shared/messages/problem';
import { evenlySpaced } from '#shared/numeric/evenly-spaced';
import { rowOf, zeros, type Matrix } from '#shared/numeric/matrix';
import { addCrossProducts } from '#shared/numeric/products';
import { narrowed } from '#shared/prepare/feed';
import { levelsTogether } from '#shared/prepare/categories';
import type { FeatureMatrix, MatrixKind } from '#shared/protocol/questions/meaning';
import { LIMITS } from '#shared/table/limits';
import { featureNames, type Analysis } from '#engine/fit/analysis';
import { momentsOver } from '#engine/fit/measure-tall';
import { positionsIn } from '#engine/fit/measures';
import type { Work } from '#engine/runtime/work';
import { allWeights } from './weights';

const SHOWN = { features: 50, ofMany: 30, components: 3 };
/** More features than this are work for other threads. */
const MOST_FROM_MODEL = 200;
/** The components resolve a feature well only if it has this share of the first eigenvalue. */
const LEAST_VARIANCE = 1e-4;

/**
 * The covariances or correlations of distinct features, in the order given, over the fitted rows.
 * They are in the units that the steps leave.
 */
export async function featureMatrix(
  analysis: Analysis,
  kind: MatrixKind,
  work: Work,
  features: number[] = [...analysis.fit.pipeline.features.keys()],
): Promise<Matrix> {
  const size = features.length;
  if (size > LIMITS.smallerSide)
    throw new ProblemError('matrixTooLarge', { features: size, limit: LIMITS.smallerSide });
  const matrix =
    fromMeasures(analysis, features) ??
    fromModel(analysis.fit, features) ??
    (await fromRows(analysis, features, work));
  if (kind === 'covariance') return matrix;
  const deviations = features.map((_, i) => Math.sqrt(matrix.values[i * size + i]));
  deviations.forEach((deviation, i) => {
    const row = rowOf(matrix, i);
    for (let j = 0; j < size; j++)
      row[j] = i === j ? 1 : Math.max(-1, Math.min(1, row[j] / (deviation * deviations[j])));
  });
  return matrix;
}

/** As much as a chart can show: of many features, those at the ends of the first components. */
export async function shownMatrix(
  analysis: Analysis,
  { kind, search = '', isSeries }: { kind: MatrixKind; search?: string; isSeries?: boolean },
  work: Work,
): Promise<FeatureMatrix> {
  const model = plainModel(analysis.fit);
  const among = matchingNames(featureNames(analysis), search);
  const components = firstComponents(Math.min(model.basis.count, SHOWN.components));
  const { values } = allWeights({ model, kind: 'correlations', components });
  const features =
    isSeries || among.length <= SHOWN.features
      ? evenlySpaced(among, SHOWN.features)
      : levelsTogether(strongestFeatures(values, among, SHOWN.ofMany), model.pipeline.features);
  return {
    kind,
    steps: model.pipeline.preparation.steps,
    names: featureNames(analysis, features),
    total: among.length,
    isSeries,
    matrix: among.length > 0 ? await featureMatrix(analysis, kind, work, features) : zeros(0, 0),
  };
}

function fromMeasures(analysis: Analysis, features: number[]) {
  const { measures, fit } = analysis;
  if (!measures.scatter) return null;
  const positions = positionsIn(measures, featureNames(analysis, features));
  const scale = new Float64Array(features.length).fill(1);
  return covarianceOf(measures.scatter, positions, { ...fit.pipeline, scale });
}

/** S = Σ λ·v·vᵀ, with the scaling undone. Null where that would be slow or inexact. */
function fromModel({ pipeline: { scale, variance }, decomposition }: Fit, features: number[]) {
  const { components, eigenvalues } = decomposition;
  const rank = rankOf(decomposition) ?? Infinity;
  const isResolved = (feature: number) => variance[feature] >= LEAST_VARIANCE * eigenvalues[0];
  if (components.rows < rank || features.length > MOST_FROM_MODEL || !features.every(isResolved))
    return null;
  const loadings = zeros(rank, features.length);
  for (let j = 0; j < rank; j++) {
    const [entries, length] = [rowOf(components, j), Math.sqrt(eigenvalues[j])];
    rowOf(loadings, j).set(features.map((i) => entries[i] * length * scale[i]));
  }
  const covariance = zeros(features.length, features.length);
  addCrossProducts(covariance, loadings);
  return covariance;
}

async function fromRows({ table, feed, fit }: Analysis, features: number[], work: Work) {
  const size = features.length;
  // Each span sends back a whole matrix, which must not outweigh its rows.
  const step = Math.ceil((size * table.blocks.length) / table.rows);
  const spans = table.blocks.flatMap((_, at) =>
    at % step ? [] : [table.blocks.slice(at, at + step)],
  );
  const { scatter } = await momentsOver(table, spans, narrowed(feed, features), size, work);
  return { ...scatter, values: scatter.values.map((sum) => sum / fit.pipeline.divisor) };
}
