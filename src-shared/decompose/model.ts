import { rowOf, type Matrix } from '#shared/numeric/matrix';
import type { Standardisation } from '#shared/prepare/scaling';
import { RANK_TOLERANCE, type Spectrum } from './spectrum';

export interface Model extends Standardisation {
  log: boolean;
  spectrum: Spectrum;
  /** The leading components, one in each row. */
  components: Matrix;
}

const SIGN_TIE = 1e-9;

/**
 * Makes each component's largest entry positive. Among near ties the first decides. Returns the
 * rows that it flipped.
 */
export function applySignRule(components: Matrix): number[] {
  const flipped: number[] = [];
  for (let row = 0; row < components.rows; row++) {
    const component = rowOf(components, row);
    let largest = 0;
    for (let i = 0; i < component.length; i++) largest = Math.max(largest, Math.abs(component[i]));
    let decider = 0;
    while (Math.abs(component[decider]) < largest - SIGN_TIE) decider++;
    if (component[decider] > 0) continue;
    for (let i = 0; i < component.length; i++) component[i] = 0 - component[i];
    flipped.push(row);
  }
  return flipped;
}

export function loadingOf({ components, spectrum }: Model, component: number): Float64Array {
  const length = Math.sqrt(spectrum.eigenvalues[component]);
  return rowOf(components, component).map((entry) => entry * length);
}

/** The share of its variance that each feature loses, at each of these ascending k in turn. */
export function* lostShares(model: Model, ks: readonly number[]): Generator<Float64Array> {
  const { variance, spectrum, components } = model;
  const lost = variance.slice();
  let done = 0;
  for (const k of ks) {
    for (; done < k; done++) {
      const [entries, eigenvalue] = [rowOf(components, done), spectrum.eigenvalues[done]];
      for (let i = 0; i < lost.length; i++) lost[i] -= eigenvalue * entries[i] * entries[i];
    }
    // The rank may stop short of components that are all there is to a feature in small units.
    if (k === spectrum.eigenvalues.length) lost.fill(0);
    yield lost.map((value, i) => (value > RANK_TOLERANCE * variance[i] ? value / variance[i] : 0));
  }
}

/** Each feature's root mean squared error, in the units that were centred and scaled. */
export function rmseOf({ rows, divisor, scale, variance }: Model, shares: Float64Array) {
  return shares.map((share, i) => Math.sqrt((share * variance[i] * divisor) / rows) * scale[i]);
}

/** Turns rows, as they enter the PCA, into rows of Z. It overwrites them. */
export function standardise<Given extends Matrix>(
  rows: Given,
  { mean, meanRemainder, scale }: Pick<Model, 'mean' | 'meanRemainder' | 'scale'>,
): Given {
  const { values, columns } = rows;
  for (let start = 0; start < values.length; start += columns) {
    for (let i = 0; i < columns; i++)
      values[start + i] = (values[start + i] - mean[i] - meanRemainder[i]) / scale[i];
  }
  return rows;
}

/** A copy, since handing a view to a thread would copy all the components behind it. */
export function leadingComponents({ components }: Model, k: number): Matrix {
  return { ...components, rows: k, values: components.values.slice(0, k * components.columns) };
}
