import { ROW_USE } from '#shared/prepare/row-use';
import type { DrawnRows } from '#shared/protocol/questions/reduce';
import type { Axis } from './figure';
import type { Span } from './zoom';

const PADDING = 0.05;

export interface Framing {
  /** Fits the axes to the other rows, which a far row that was left out would squeeze. */
  ignoresLeftOut?: boolean;
}

/** The values that an axis must have room for. */
export function framed({ uses }: DrawnRows, values: Float64Array, { ignoresLeftOut }: Framing) {
  return ignoresLeftOut && uses ? values.filter((_, i) => uses[i] !== ROW_USE.leftOut) : values;
}

/** Passes over NaN. */
export function spanOf(...lists: Iterable<number>[]): Span {
  let [min, max] = [Infinity, -Infinity];
  for (const list of lists) {
    for (const value of list) {
      if (value < min) min = value;
      if (value > max) max = value;
    }
  }
  return min <= max ? { min, max } : { min: 0, max: 0 };
}

export function padded({ min, max }: Span, share: number): Span {
  const padding = (max - min || Math.abs(max) || 1) * share;
  return { min: min - padding, max: max + padding };
}

/** The span with a margin. */
export const extent = (...lists: Iterable<number>[]): Span => padded(spanOf(...lists), PADDING);

/** An axis that always holds zero. `room` is the margin beyond the values, as a share of their span. */
export function axisFromZero(title: string, values: Iterable<number>, room: number): Axis {
  const { min, max } = spanOf([0], values);
  const margin = (max - min || 1) * room;
  return { title, unit: 'number', grid: true, min: min < 0 ? min - margin : 0, max: max + margin };
}
