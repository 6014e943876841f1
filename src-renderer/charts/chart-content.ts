import type { ChartDataset, ChartOptions, Scale } from 'chart.js';
import { BAR, barColour } from '../../src-shared/figures/draw/bars';
import { DOT_RADIUS, LINE_WIDTH } from '../../src-shared/figures/draw/lines';
import { DASH } from '../../src-shared/figures/draw/marks';
import type { Figure, Series } from '../../src-shared/figures/figure';
import { TICK_GAP, type Layout, type PlacedAxis } from '../../src-shared/figures/lay-out';
import { FONT_FAMILY, type Palette } from '../../src-shared/figures/palette';
import { FONT_SIZE } from '../../src-shared/figures/text-width';

export type ChartKind = 'line' | 'bar';

/** chart.js keeps an element for each point, which is slow beyond this. */
const MOST_PLAIN_POINTS = 200;

/** Whether chart.js draws the series as well as the axes: short lines and bars against a count. */
export function isPlain({ x, y, series }: Figure): boolean {
  const isPlainSeries = (each: Series, index: number) =>
    each.x.length <= MOST_PLAIN_POINTS &&
    each.y.every((value) => value >= y.min && value <= y.max) &&
    each.x.every((value) => value >= x.min && value <= x.max) &&
    (each.kind === 'bars'
      ? index === 0 && !each.horizontal && !each.texts && !x.log && y.min === 0
      : each.kind === 'line' && each.x.length > 1);
  return x.unit === 'count' && !x.names && series.every(isPlainSeries);
}

export function datasetsOf(figure: Figure, palette: Palette): ChartDataset<ChartKind>[] {
  // chart.js draws its first dataset on top, and a figure its last.
  return isPlain(figure) ? figure.series.flatMap((each) => datasetOf(each, palette)).reverse() : [];
}

function datasetOf(series: Series, palette: Palette): ChartDataset<ChartKind>[] {
  const data = series.x.map((x, i) => ({ x, y: series.y[i] }));
  if (series.kind === 'line') {
    return [
      {
        type: 'line',
        data,
        borderColor: palette[series.colour],
        backgroundColor: palette[series.colour],
        borderWidth: series.width ?? LINE_WIDTH,
        borderDash: series.dashed ? DASH : [],
        pointRadius: series.dots ? DOT_RADIUS : 0,
        pointBorderWidth: 0,
        clip: false,
      },
    ];
  }
  if (series.kind !== 'bars') return [];
  return [
    {
      type: 'bar',
      data,
      backgroundColor: series.x.map((x) => palette[barColour(series, x)]),
      barThickness: 'flex',
      maxBarThickness: BAR.thickest,
      categoryPercentage: 1,
      barPercentage: BAR.share,
    },
  ];
}

/** Holds chart.js to the figure's own layout, so that marks and overlays can rely on that too. */
export function optionsFor(layout: Layout, palette: Palette): ChartOptions<ChartKind> {
  const { x, y, plot, width, height } = layout;
  const depth = {
    width: Math.min(y.depth, plot.left),
    height: Math.min(x.depth, height - plot.bottom),
  };
  const padding = {
    left: plot.left - depth.width,
    top: plot.top,
    right: width - plot.right,
    bottom: height - plot.bottom - depth.height,
  };
  return {
    responsive: false,
    maintainAspectRatio: false,
    animation: false,
    events: [],
    layout: { autoPadding: false, padding },
    scales: {
      x: scaleOf(x, { height: depth.height }, palette),
      y: scaleOf(y, { width: depth.width }, palette),
    },
  };
}

function scaleOf(
  axis: PlacedAxis,
  depth: { width: number } | { height: number },
  palette: Palette,
) {
  const text = { color: palette.muted, font: { family: FONT_FAMILY, size: FONT_SIZE } };
  const noPadding = { paddingLeft: 0, paddingRight: 0, paddingTop: 0, paddingBottom: 0 };
  const rotation = axis.turned ? 45 : 0;
  return {
    type: axis.log ? ('logarithmic' as const) : ('linear' as const),
    display: !axis.hidden,
    min: axis.min,
    max: axis.max,
    reverse: !!axis.reversed,
    offset: false,
    title: { display: !!axis.title, text: axis.title, padding: 2, ...text },
    border: { display: 'height' in depth, color: palette['control-line'] },
    grid: { display: !!axis.grid, color: palette.gridline, offset: false, drawTicks: false },
    ticks: {
      ...text,
      autoSkip: false,
      minRotation: rotation,
      maxRotation: rotation,
      padding: TICK_GAP,
      callback: (_: unknown, index: number) => axis.ticks[index].label,
    },
    afterBuildTicks(scale: Scale) {
      scale.ticks = axis.ticks.map(({ value }) => ({ value }));
    },
    afterFit(scale: Scale) {
      Object.assign(scale, depth, noPadding);
    },
  };
}
