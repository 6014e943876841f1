import { dot, rowOf, zeros, type Matrix } from '#shared/numeric/matrix';
import { nameIn } from './component-name';
import type { Decomposition } from './fit';
import { firstComponents } from './project';
import { flipped, type Rotated } from './rotation';
import { isOblique, rotates, type Scoring, type Settled } from './settings';

/** The components that scores are given on: k, the rotation, flips and names, resolved once. */
export interface Basis extends Settled {
  /** How many components there are scores on. A rotation has only k. */
  count: number;
  /** Of the first k. */
  names: string[];
  /** The component of each naming. Null where none is like the one that it was given to. */
  places: (number | null)[];
  /** −1 for a component that is turned round, else 1. The turn and the loadings include it. */
  signOf: (component: number) => number;
  /** Each component as a mix of the first k that were found. Null where they stay as they are. */
  turn: Matrix | null;
  isRotated: boolean;
  hasUnitScores: boolean;
  /** How much variance each component carries, and its share of all there is. */
  variances: readonly number[];
  shares: readonly number[];
  /** Over all the features: the pattern, and the covariances with scores of variance 1. */
  loading(component: number): Float64Array;
  structure(component: number): Float64Array;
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
  {
    k,
    scores,
    rotation = 'none',
    flips = [],
    componentNames = [],
    places = [],
  }: Scoring & Partial<Basis>,
  rotated: Rotated | null,
): Basis {
  const { components, eigenvalues, explained, totalVariance } = decomposition;
  const signOf = (j: number) => (flips.includes(j) ? -1 : 1);
  const rowsOf = (part: 'loadings' | 'structure') => (j: number) =>
    (rotated ? rowOf(rotated[part], j) : plainLoading(decomposition, j)).map(
      (entry) => entry * signOf(j),
    );
  return {
    ...{ k, scores, rotation, flips, componentNames, places, signOf },
    count: rotated ? k : components.rows,
    names: firstComponents(k).map((j) => nameIn({ componentNames }, j)),
    turn: rotated && flipped(rotated.turn, flips),
    isRotated: rotates({ k, rotation }),
    hasUnitScores: rotated !== null || scores === 'whitened',
    variances: rotated?.variances ?? eigenvalues,
    shares: rotated?.variances.map((variance) => variance / totalVariance) ?? explained,
    loading: rowsOf('loadings'),
    structure: rowsOf('structure'),
  };
}

/** Of the scores on two components. */
export function correlationOf({ turn, rotation }: Basis, a: number, b: number): number {
  if (a === b) return 1;
  return turn && isOblique(rotation) ? dot(rowOf(turn, a), rowOf(turn, b)) : 0;
}

/** Φ: the correlations of the k scores. */
export function componentCorrelations(basis: Basis): number[][] {
  const kept = firstComponents(basis.k);
  return kept.map((a) => kept.map((b) => correlationOf(basis, a, b)));
}
