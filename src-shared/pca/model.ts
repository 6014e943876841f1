import { rowOf, type Matrix } from '../linalg/matrix';
import type { Standardisation } from './scaling';
import type { Spectrum } from './spectrum';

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

/** Each feature's root mean squared error at k, in the units that were centred and scaled. */
export function featureRmse(model: Model, k: number): Float64Array {
  const { rows, divisor, scale, variance, spectrum } = model;
  if (k === spectrum.rank) return variance.map(() => 0);
  const lost = variance.slice();
  for (let component = 0; component < k; component++) {
    loadingOf(model, component).forEach((loading, i) => (lost[i] -= loading * loading));
  }
  return lost.map((value, i) => Math.sqrt((Math.max(value, 0) * divisor) / rows) * scale[i]);
}
