import type { Axis } from './figure';

export type Size = Record<'width' | 'height', number>;
export type Box = Record<'left' | 'top' | 'right' | 'bottom', number>;

export interface PlacedAxis extends Axis {
  /** The pixels at which `min` and `max` lie. */
  from: number;
  to: number;
}

/** Where chart.js put a chart's scales, as plain data for all that is laid over them. */
export interface Layout extends Size {
  /** The area between the axes, whichever way they run. */
  plot: Box;
  x: PlacedAxis;
  y: PlacedAxis;
}

export function pixelOf(axis: PlacedAxis, value: number): number {
  const { min, max } = axis;
  const share = axis.log
    ? Math.log(value / min) / Math.log(max / min)
    : (value - min) / (max - min);
  return axis.from + share * (axis.to - axis.from);
}

export function valueAt({ min, max, from, to, log }: PlacedAxis, pixel: number): number {
  const share = (pixel - from) / (to - from);
  return log ? min * (max / min) ** share : min + share * (max - min);
}
