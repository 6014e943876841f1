import type { ChartDataset, ChartOptions, Scale } from 'chart.js';
import type { Figure, Series } from '../../src-shared/figures/figure';
import { FONT_SIZE, type Layout, type PlacedAxis } from '../../src-shared/figures/lay-out';
import { themed } from './theme';

export type ChartKind = 'line' | 'bar';

export function datasetsOf({ series }: Figure): ChartDataset<ChartKind>[] {
  // chart.js draws its first dataset on top, and a figure its last.
  return series.flatMap(datasetOf).reverse();
}

function datasetOf(series: Series): ChartDataset<ChartKind>[] {
  if (series.kind !== 'line' && series.kind !== 'bars') return [];
  const data = series.x.map((x, i) => ({ x, y: series.y[i] }));
  const colour = themed(series.colour);
  if (series.kind === 'line') {
    const pointRadius = series.dots ? 2 : 0;
    const colours = { borderColor: colour, backgroundColor: colour };
    return [{ type: 'line', data, ...colours, borderWidth: 1.6, pointRadius, clip: false }];
  }
  const faint = themed('faint');
  return [
    {
      type: 'bar',
      data,
      backgroundColor: series.x.map((x) => (x > (series.faintBeyond ?? Infinity) ? faint : colour)),
      barThickness: 'flex',
      maxBarThickness: 40,
      categoryPercentage: 1,
      barPercentage: 0.8,
      borderRadius: 2,
    },
  ];
}

/** Holds chart.js to the figure's own layout, so that overlays can rely on that too. */
export function optionsFor({ x, y, width, height }: Layout): ChartOptions<ChartKind> {
  return {
    responsive: false,
    maintainAspectRatio: false,
    animation: false,
    events: [],
    layout: { autoPadding: false, padding: { top: y.to, right: width - x.to } },
    scales: { x: scaleOf(x, { height: height - y.from }), y: scaleOf(y, { width: x.from }) },
  };
}

function scaleOf(axis: PlacedAxis, thickness: { width: number } | { height: number }) {
  const text = { color: themed('muted'), font: { family: themed('font'), size: FONT_SIZE } };
  const noPadding = { paddingLeft: 0, paddingRight: 0, paddingTop: 0, paddingBottom: 0 };
  return {
    type: axis.log ? ('logarithmic' as const) : ('linear' as const),
    min: axis.min,
    max: axis.max,
    offset: false,
    title: { display: true, text: axis.title, padding: 2, ...text },
    border: { display: 'height' in thickness, color: themed('control-line') },
    grid: { display: !!axis.grid, color: themed('gridline'), offset: false, drawTicks: false },
    ticks: {
      ...text,
      autoSkip: false,
      maxRotation: 0,
      padding: 6,
      callback: (_: unknown, index: number) => axis.ticks[index].label,
    },
    afterBuildTicks(scale: Scale) {
      scale.ticks = axis.ticks.map(({ value }) => ({ value }));
    },
    afterFit(scale: Scale) {
      Object.assign(scale, thickness, noPadding);
    },
  };
}
