import type { Chart, Scale } from 'chart.js';
import type { Axis, Figure } from '#shared/charts/figure';
import type { Box, Layout } from '#shared/charts/layout';
import type { Palette } from '#shared/charts/palette';
import type { Point } from './marks';
import { scaleOf } from './scales';

/** Room for half a tick label, and on the right for the chart's menu too. */
const MARGIN = { top: 10, right: 16 };
const MOST_PASSES = 5;
const STILL = { responsive: false, animation: false, parsing: false } as const;
const decimation = { enabled: true, algorithm: 'min-max', threshold: 1000 } as const;

/**
 * Has chart.js lay the figure out. It has no equal scales: for them a plot of cells shrinks to their
 * shape, and any other shows a wider range. That changes the labels, so margins may only grow.
 */
export function layOut(
  chart: Chart<'line' | 'bar', Point[]>,
  given: Figure,
  palette: Palette,
  frame: Box,
): Layout {
  const { width, height } = chart;
  const figure = { ...given, x: withSpan(given.x), y: withSpan(given.y) };
  const size = {
    width: width - frame.left - frame.right,
    height: height - frame.top - frame.bottom,
  };
  const padding = { ...frame };
  if (!figure.y.hidden) padding.top += MARGIN.top;
  if (!figure.x.hidden || !figure.y.hidden) padding.right += MARGIN.right;
  let [seen, depth] = [figure, figure.y.leastWidth ?? 0];
  const afterFit = (scale: Scale) => void (scale.width = Math.max(scale.width, depth));
  const placed = (side: 'x' | 'y') => {
    const [from, to] = [0, 1].map((share) => chart.scales[side].getPixelForDecimal(share));
    return { ...seen[side], from, to };
  };

  for (let pass = 1; ; pass++) {
    const [x, y] = [scaleOf(seen, 'x', size, palette), scaleOf(seen, 'y', size, palette)];
    const scales = { x, y: { ...y, afterFit } };
    const layout = { autoPadding: false, padding };
    chart.options = { ...STILL, events: [], plugins: { decimation }, layout, scales };
    chart.update();
    const { width: across, height: up, ...plot } = chart.chartArea;
    const perPixel = ({ x, y }: Figure) => [(x.max - x.min) / across, (y.max - y.min) / up];
    const [inX, inY] = perPixel(seen);
    const isUneven = figure.equalScales && across * up > 0 && Math.abs(inX / inY - 1) > 1e-9;
    if (!isUneven || pass === MOST_PASSES)
      return { width, height, plot, x: placed('x'), y: placed('y') };

    const unit = Math.max(...perPixel(figure));
    depth = chart.scales.y.width;
    [padding.top, padding.right] = [plot.top, width - plot.right];
    if (figure.series.some(({ kind }) => kind === 'cells')) {
      for (const side of ['left', 'right'] as const)
        padding[side] += (across * (1 - inX / unit)) / 2;
      for (const side of ['top', 'bottom'] as const) padding[side] += (up * (1 - inY / unit)) / 2;
    } else seen = { ...figure, x: widen(figure.x, unit * across), y: widen(figure.y, unit * up) };
  }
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
