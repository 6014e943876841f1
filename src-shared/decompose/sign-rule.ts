import { rowOf, type Matrix } from '#shared/numeric/matrix';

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
