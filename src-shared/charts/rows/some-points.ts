import type { PointSeries } from '#shared/charts/figure';

/** The series with only the points whose index passes the test. */
export function somePoints(series: PointSeries, isKept: (index: number) => boolean): PointSeries {
  const kept = [...series.x.keys()].filter(isKept);
  const pick = <Value>(all: Value[]) => kept.map((index) => all[index]);
  const { x, y, rows, values, texts } = series;
  return {
    ...series,
    x: pick(x),
    y: pick(y),
    rows: rows.length > 0 ? pick(rows) : [],
    values: values && pick(values),
    texts: texts && pick(texts),
  };
}
