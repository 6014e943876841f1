import type { Stretch } from './use-scroll-axis';

/** Cuts the indexes below `total` into pages. */
export function stretchesOf(total: number, most: number): Stretch[] {
  return Array.from({ length: Math.ceil(total / most) }, (_, page) => ({
    start: page * most,
    count: Math.min(most, total - page * most),
  }));
}
