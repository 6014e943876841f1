// Numbers as people type them, in a field or after a flag.
import { narrowed } from './read-number';

/** A Chinese keyboard types "。" for the point, and much of Europe a comma. */
export const plainNumber = (typed: string): string =>
  narrowed(typed).replace(/[。,]/g, '.').replace(/\s*%/, '%').trim();

/**
 * The share that a text stands for, or NaN. `isPercent` decides for a number that has no percent
 * sign.
 */
export function readShare(typed: string, isPercent: (bare: number) => boolean): number {
  const parts = /^\+?(\d+\.?\d*|\.\d+)(?:e([-+]?\d+))?(%?)$/i.exec(plainNumber(typed));
  if (!parts) return NaN;
  const [, digits, exponent = 0, sign] = parts;
  // Moving the point in the text is exact, where dividing by 100 is not.
  const shifted = (places: number) => Number(`${digits}e${Number(exponent) - places}`);
  return shifted(sign || isPercent(shifted(0)) ? 2 : 0);
}
