import type { ChartDataset, ScriptableContext } from 'chart.js';
import type { BarSeries, Figure, LineSeries } from '#shared/charts/figure';
import type { Palette } from '#shared/charts/palette';
import { DASH, type Point } from './marks';

export type Dataset = ChartDataset<'line' | 'bar', Point[]>;

/** A series of lines or bars, as chart.js takes it. */
export function datasetOf(
  series: LineSeries | BarSeries,
  figure: Figure,
  palette: Palette,
): Dataset {
  const data = series.x.map((x, i) => ({ x, y: series.y[i] }));
  const colour = palette[series.colour];
  // Unparsed, points that are not sorted by x would be hidden.
  const parsing = { xAxisKey: 'x', yAxisKey: 'y' };
  if (series.kind === 'bars') {
    const { horizontal } = series;
    return {
      ...{ type: 'bar', data, parsing, indexAxis: horizontal ? 'y' : 'x' },
      backgroundColor: colour,
      // On a log axis the bars grow thinner as they come closer.
      ...(horizontal ? { grouped: false } : { barThickness: 'flex' }),
      ...{ maxBarThickness: horizontal ? 22 : 40, categoryPercentage: 1, barPercentage: 0.8 },
    };
  }
  const width = series.width ?? 1.6;
  const isBeyond = (side: 'x' | 'y') =>
    series[side].some((value) => value < figure[side].min || value > figure[side].max);
  // A point between two gaps has no line to show it.
  const ifAlone = ({ dataset, dataIndex }: ScriptableContext<'line'>) =>
    [-1, 1].some((step) => Number.isFinite((dataset.data[dataIndex + step] as Point)?.y))
      ? 0
      : width;
  return {
    // Only rising values of x can be thinned.
    ...{
      type: 'line',
      data: series.x[0] > series.x[data.length - 1] ? data.reverse() : data,
      parsing,
    },
    ...{ borderColor: colour, backgroundColor: colour, borderWidth: width, pointBorderWidth: 0 },
    borderDash: series.dashed ? DASH : [],
    borderJoinStyle: 'bevel',
    pointRadius: series.dots ? 2.5 : data.length === 1 || series.y.includes(NaN) ? ifAlone : 0,
    clip: isBeyond('x') || isBeyond('y') ? 0 : false,
  };
}
