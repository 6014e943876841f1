import type { Axis, Figure } from './figure';
import { namesAcross, nameTicks } from './name-ticks';
import { shortNames } from './short-names';
import { cutAtEnd, LINE_HEIGHT, textWidth, widest } from './text-width';
import { ticksOf, type Tick } from './ticks';

/** Between an axis and its tick labels. */
export const TICK_GAP = 6;
/** The margins leave room for half a tick label, and the right one for the chart's menu too. */
const ROOMY = { top: 10, right: 16, title: 21, spacing: { x: 40, y: 34 } };
const TIGHT = { top: 7, right: 16, title: 16, spacing: { x: 34, y: 24 } };
const LEAST_ROOMY_HEIGHT = 160;
const LONGEST_NAME = 190;

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface PlacedAxis extends Axis {
  ticks: Tick[];
  /** Whether the tick labels slant by 45°. */
  turned: boolean;
  /** How far the tick labels and the title reach from the plot. */
  depth: number;
  /** The pixels at which `min` and `max` lie. */
  from: number;
  to: number;
}

export interface Layout {
  width: number;
  height: number;
  /** The area between the axes, whichever way they run. */
  plot: Box;
  x: PlacedAxis;
  y: PlacedAxis;
}

/** Settles ranges, ticks and margins here, so that every way of drawing a figure agrees. */
export function layOut(figure: Figure, width: number, height: number): Layout {
  // The margins depend on the tick labels, and they on the room that the margins leave.
  const first = place(figure, width, height, { x: 0, y: 0 });
  const second = place(figure, width, height, { x: first.x.depth, y: first.y.depth });
  if (second.x.depth === first.x.depth && second.y.depth === first.y.depth) return second;
  return place(figure, width, height, { x: second.x.depth, y: second.y.depth });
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

function place(figure: Figure, width: number, height: number, depth: { x: number; y: number }) {
  const style = height < LEAST_ROOMY_HEIGHT ? TIGHT : ROOMY;
  const room = {
    left: Math.max(depth.y, figure.x.hidden ? 0 : style.right),
    right: width - (figure.x.hidden && figure.y.hidden ? 0 : style.right),
    top: figure.y.hidden ? 0 : style.top,
    bottom: height - Math.max(depth.x, figure.y.hidden ? 0 : style.top),
  };
  const { x, y, plot } = fitScales(figure, room);
  const [across, up] = [plot.right - plot.left, plot.bottom - plot.top];
  const finish = (axis: Axis, ticks: Tick[], reach: number, ends: number[], titleRoom: number) => ({
    ...axis,
    title: axis.hidden ? '' : shortNames([x.title, y.title], titleRoom, cutAtEnd)(axis.title),
    ticks: axis.hidden ? [] : ticks,
    turned: false,
    depth: axis.hidden ? 0 : Math.ceil(TICK_GAP + reach + 2 + (axis.title ? style.title : 0)),
    from: ends[axis.reversed ? 1 : 0],
    to: ends[axis.reversed ? 0 : 1],
  });

  const yTicks = y.names
    ? nameTicks(y, up, LINE_HEIGHT - 1, Math.min(width * 0.38, LONGEST_NAME))
    : ticksOf(
        y,
        Math.max(up / style.spacing.y, y.unit === 'share' && up > 80 ? 5 : 2),
        up / LINE_HEIGHT,
      );
  const { ticks, turned } = x.names
    ? namesAcross(x, across, Math.min(height * 0.28, LONGEST_NAME / 2))
    : { ticks: numbersAcross(x, across, style.spacing.x), turned: false };
  const reach = turned ? (widestLabel(ticks) + LINE_HEIGHT) * Math.SQRT1_2 : LINE_HEIGHT;
  const around = (start: number, end: number, whole: number) =>
    Math.min(start + end, 2 * whole - start - end);
  const placedX = {
    ...finish(x, ticks, reach, [plot.left, plot.right], around(plot.left, plot.right, width)),
    turned,
  };
  const yTitleRoom = around(plot.top, plot.bottom, height);
  return {
    width,
    height,
    plot,
    x: { ...placedX, ticks: keptInside(placedX, width) },
    y: finish(y, yTicks, widestLabel(yTicks), [plot.bottom, plot.top], yTitleRoom),
  };
}

/** For equal scales, a plot of cells shrinks to their shape. Any other shows a wider range. */
function fitScales(figure: Figure, room: Box) {
  let [x, y] = [withSpan(figure.x), withSpan(figure.y)];
  let { left, top } = room;
  let [across, up] = [Math.max(room.right - left, 1), Math.max(room.bottom - top, 1)];
  if (figure.equalScales) {
    const unitsPerPixel = Math.max((x.max - x.min) / across, (y.max - y.min) / up);
    if (figure.series.some(({ kind }) => kind === 'cells')) {
      const [wide, high] = [(x.max - x.min) / unitsPerPixel, (y.max - y.min) / unitsPerPixel];
      left += Math.floor((across - wide) / 2 + 1e-9);
      top += Math.floor((up - high) / 2 + 1e-9);
      [across, up] = [wide, high];
    } else [x, y] = [widen(x, unitsPerPixel * across), widen(y, unitsPerPixel * up)];
  }
  return { x, y, plot: { left, top, right: left + across, bottom: top + up } };
}

/** Data that are all alike, or absent, still get an axis. */
function withSpan(axis: Axis): Axis {
  if (!Number.isFinite(axis.max - axis.min)) return { ...axis, min: 0, max: 1, log: false };
  const safe = { ...axis, log: axis.log && axis.min > 0 };
  return axis.max > axis.min ? safe : widen(safe, Math.abs(axis.min) || 1);
}

function widen(axis: Axis, span: number): Axis {
  const middle = (axis.min + axis.max) / 2;
  return { ...axis, min: middle - span / 2, max: middle + span / 2 };
}

function numbersAcross(axis: Axis, length: number, spacing: number): Tick[] {
  const steps = (pixels: number) => Math.max(length / pixels, 2);
  const label = widestLabel(ticksOf(axis, steps(spacing)));
  // A finer step may add a minus and a digit to the labels.
  return ticksOf(axis, steps(Math.max(spacing, label + 14)), length / (label + 20));
}

/** A name is cut to stay in the chart. A number would then mislead, and goes without a label. */
function keptInside(axis: PlacedAxis, width: number): Tick[] {
  return axis.ticks.map(({ value, label }) => {
    const at = pixelOf(axis, value);
    const room = axis.turned ? (at - 4) * Math.SQRT2 : 2 * Math.min(at, width - at) + 2;
    if (textWidth(label) <= room) return { value, label };
    return { value, label: axis.names ? shortNames(axis.names, room)(axis.names[value]) : '' };
  });
}

function widestLabel(ticks: Tick[]): number {
  return widest(ticks.map(({ label }) => label));
}
