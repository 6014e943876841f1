import type { Model } from '#shared/decompose/model';
import { mergeMoments, momentsOf } from '#shared/decompose/moments';
import { firstComponents } from '#shared/decompose/project';
import { matchingNames, strongestFeatures } from '#shared/decompose/strongest';
import { ProblemError } from '#shared/messages/problem';
import { evenlySpaced } from '#shared/numeric/evenly-spaced';
import { pickValues, rowOf, zeros, type Matrix } from '#shared/numeric/matrix';
import { addCrossProducts } from '#shared/numeric/products';
import type { FeatureMatrix, MatrixKind } from '#shared/protocol/questions/meaning';
import { LIMITS } from '#shared/table/limits';
import type { Analysis } from '#engine/fit/analyse';
import { pass } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { allWeights, featureNames } from './weights';

const SHOWN = { features: 50, ofMany: 30, components: 3 };
/** More features than this are work for other threads. */
const MOST_FROM_MODEL = 200;
/** The components resolve a feature well only if it has this share of the first eigenvalue. */
const LEAST_VARIANCE = 1e-4;

/**
 * The covariances or correlations of distinct features, in the order given, over the fitted rows.
 * They are in the features' own units, after any logarithm.
 */
export async function featureMatrix(
  analysis: Analysis,
  kind: MatrixKind,
  work: Work,
  features: number[] = [...analysis.selection.columns.keys()],
): Promise<Matrix> {
  const size = features.length;
  if (size > LIMITS.smallerSide)
    throw new ProblemError('matrixTooLarge', { features: size, limit: LIMITS.smallerSide });
  const matrix = fromModel(analysis.model, features) ?? (await fromRows(analysis, features, work));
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
  const { components: found, log } = analysis.model;
  const among = matchingNames(featureNames(analysis), search);
  const components = firstComponents(Math.min(found.rows, SHOWN.components));
  const { values } = allWeights(analysis, { k: 1, kind: 'correlations', components });
  const features =
    isSeries || among.length <= SHOWN.features
      ? evenlySpaced(among, SHOWN.features)
      : strongestFeatures(values, among, SHOWN.ofMany);
  return {
    kind,
    log,
    names: featureNames(analysis, features),
    total: among.length,
    isSeries,
    matrix: among.length > 0 ? await featureMatrix(analysis, kind, work, features) : zeros(0, 0),
  };
}

/** S = Σ λ·v·vᵀ, with the scaling undone. Null where that would be slow or inexact. */
function fromModel({ components, spectrum, scale, variance }: Model, features: number[]) {
  const { rank, eigenvalues } = spectrum;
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

async function fromRows({ table, selection, model }: Analysis, features: number[], work: Work) {
  // A selection lists its columns in the table's order.
  const sorted = [...features].sort((a, b) => a - b);
  const size = sorted.length;
  const narrowed = {
    ...selection,
    columns: sorted.map((feature) => selection.columns[feature]),
    fill: selection.fill && pickValues(selection.fill, sorted),
  };
  // Each span sends back a whole matrix, which must not outweigh its rows.
  const step = Math.ceil((size * table.blocks.length) / table.rows);
  const spans = table.blocks.flatMap((_, at) =>
    at % step ? [] : [table.blocks.slice(at, at + step)],
  );
  const moments = momentsOf([], size);
  const inputs = spans.map((blocks) => ({ blocks, selection: narrowed }));
  for await (const part of pass(table, work, 'measuring', 'moments', inputs, (input) => input))
    mergeMoments(moments, part);

  const places = features.map((feature) => sorted.indexOf(feature));
  const covariance = zeros(size, size);
  places.forEach((place, i) => {
    const sums = pickValues(rowOf(moments.scatter, place), places);
    rowOf(covariance, i).set(sums.map((sum) => sum / model.divisor));
  });
  return covariance;
}
