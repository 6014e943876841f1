import type { Axis, Figure } from './figure';
import { ticksOf, type Tick } from './ticks';

export const FONT_SIZE = 11;
const DIGIT_WIDTH = 6.8;
const MARGIN = { top: 10, right: 14, bottom: 42 };
/** Room for the y axis without its tick labels. */
const Y_TITLE_WIDTH = 30;
const TICK_SPACING = { x: 40, y: 34 };

export interface PlacedAxis extends Axis {
  ticks: Tick[];
  /** The pixels at which `min` and `max` lie. */
  from: number;
  to: number;
}

export interface Layout {
  width: number;
  height: number;
  x: PlacedAxis;
  y: PlacedAxis;
}

/** Settles ranges, ticks and margins here, so that every way of drawing a figure agrees. */
export function layOut(figure: Figure, width: number, height: number): Layout {
  // The left margin depends on the tick labels, and under equal scales they on it.
  const { y } = place(figure, width, height, Y_TITLE_WIDTH + 3 * DIGIT_WIDTH);
  return place(figure, width, height, Math.ceil(Y_TITLE_WIDTH + widestLabel(y.ticks)));
}

export function pixelOf(axis: PlacedAxis, value: number): number {
  const warp = axis.log ? Math.log : Number;
  const share = (warp(value) - warp(axis.min)) / (warp(axis.max) - warp(axis.min));
  return axis.from + share * (axis.to - axis.from);
}

export function valueAt({ min, max, from, to, log }: PlacedAxis, pixel: number): number {
  const share = (pixel - from) / (to - from);
  return log ? min * (max / min) ** share : min + share * (max - min);
}

function place(figure: Figure, width: number, height: number, left: number): Layout {
  const across = Math.max(width - left - MARGIN.right, 1);
  const up = Math.max(height - MARGIN.top - MARGIN.bottom, 1);
  let { x, y } = figure;
  if (figure.equalScales) {
    const unitsPerPixel = Math.max((x.max - x.min) / across, (y.max - y.min) / up);
    x = widen(x, unitsPerPixel * across);
    y = widen(y, unitsPerPixel * up);
  }
  const stepsIn = (length: number, spacing: number) => Math.max(length / spacing, 2);
  const roughTicks = ticksOf(x, stepsIn(across, TICK_SPACING.x));
  const spacing = Math.max(TICK_SPACING.x, widestLabel(roughTicks) + 2 * DIGIT_WIDTH);
  return {
    width,
    height,
    x: { ...x, from: left, to: left + across, ticks: ticksOf(x, stepsIn(across, spacing)) },
    y: {
      ...y,
      from: MARGIN.top + up,
      to: MARGIN.top,
      ticks: ticksOf(y, Math.max(stepsIn(up, TICK_SPACING.y), y.unit === 'share' ? 5 : 0)),
    },
  };
}

function widen(axis: Axis, span: number): Axis {
  const middle = (axis.min + axis.max) / 2;
  return { ...axis, min: middle - span / 2, max: middle + span / 2 };
}

function widestLabel(ticks: Tick[]): number {
  return Math.max(0, ...ticks.map(({ label }) => label.length)) * DIGIT_WIDTH;
}
