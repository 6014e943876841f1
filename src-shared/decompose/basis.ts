import { rowOf, zeros, type Matrix } from '#shared/numeric/matrix';
import { componentName } from './component-name';
import type { Decomposition } from './fit';
import { firstComponents } from './project';
import { rotates, type Scoring } from './settings';
import type { Rotated } from './varimax';

/** The components that scores are given on: k, the rotation and the names, resolved once. */
export interface Basis extends Required<Scoring> {
  /** How many components there are scores on. A rotation has only k. */
  count: number;
  /** Of the first k. */
  names: string[];
  /** Each component as a mix of the first k that were found. Null where they stay as they are. */
  turn: Matrix | null;
  isRotated: boolean;
  hasUnitScores: boolean;
  /** How much variance each component carries, and its share of all there is. */
  variances: readonly number[];
  shares: readonly number[];
  /** Over all the features. It may be a view. */
  loading(component: number): Float64Array;
}

function plainLoading({ components, eigenvalues }: Decomposition, component: number): Float64Array {
  const length = Math.sqrt(eigenvalues[component]);
  return rowOf(components, component).map((entry) => entry * length);
}

/** What a rotation starts from: a row for each of the first k components. */
export function plainLoadings(decomposition: Decomposition, k: number): Matrix {
  const loadings = zeros(k, decomposition.components.columns);
  for (let j = 0; j < k; j++) rowOf(loadings, j).set(plainLoading(decomposition, j));
  return loadings;
}

export function basisOf(
  decomposition: Decomposition,
  { k, scores, rotation = 'none' }: Scoring,
  rotated: Rotated | null,
): Basis {
  const { components, eigenvalues, explained, totalVariance } = decomposition;
  return {
    ...{ k, scores, rotation },
    count: rotated ? k : components.rows,
    names: firstComponents(k).map(componentName),
    turn: rotated?.turn ?? null,
    isRotated: rotates({ k, rotation }),
    hasUnitScores: rotated !== null || scores === 'whitened',
    variances: rotated?.variances ?? eigenvalues,
    shares: rotated?.variances.map((variance) => variance / totalVariance) ?? explained,
    loading: (j) => (rotated ? rowOf(rotated.loadings, j) : plainLoading(decomposition, j)),
  };
}
