import type { Figure, Series } from '#shared/charts/figure';
import { withEachPlot } from '#shared/charts/panels';
import type { RowNames } from '#shared/charts/rows/name-rows';
import { sumOf } from '#shared/numeric/matrix';
import type { FigureStyle } from '#shared/protocol/figure-styles';

/** The rows of the table that have a point in the figure, in their order. */
export function rowsDrawn({ series }: Figure): number[] {
  const rows = series.flatMap((each) => (each.kind === 'points' ? each.rows : []));
  return [...new Set(rows)].sort((a, b) => a - b);
}

const textsOf = (series: Series) =>
  series.kind === 'points' || series.kind === 'segments' ? series.texts : undefined;

/** The names among which the user picks: those of the rows, or in a figure without rows its own. */
export function namesOnOffer(figure: Figure, names: RowNames): string[] {
  const rows = rowsDrawn(figure);
  const all = rows.length > 0 ? rows.map(names) : figure.series.flatMap(textsOf);
  return [...new Set(all)].filter((name): name is string => !!name);
}

const MOST_APART = 8;

/** The rows in view that lie farthest from the middle, in standard deviations. Time has no middle. */
function farthestRows(figure: Figure): Set<number> {
  const sides = ['x', 'y'] as const;
  const inView = figure.series
    .flatMap((each) =>
      each.kind === 'points'
        ? each.rows.map((row, i) => ({ row, x: each.x[i], y: each.y[i], far: 0 }))
        : [],
    )
    .filter((point) =>
      sides.every((side) => point[side] >= figure[side].min && point[side] <= figure[side].max),
    );
  for (const side of sides.filter(
    (each) => figure[each].unit === 'number' && !figure[each].names,
  )) {
    const mean = sumOf(inView.map((point) => point[side])) / inView.length;
    const squares = inView.map((point) => (point[side] - mean) ** 2);
    const total = sumOf(squares) || 1;
    inView.forEach((point, at) => (point.far += squares[at] / total));
  }
  return new Set(
    inView
      .sort((a, b) => b.far - a.far)
      .slice(0, MOST_APART)
      .map(({ row }) => row),
  );
}

type Naming = Pick<FigureStyle, 'named' | 'ticked'>;

export const withNamedPoints = (figure: Figure, naming: Naming, names: RowNames): Figure =>
  withEachPlot(figure, (plot) => namedPlot(plot, naming, names));

function namedPlot(figure: Figure, { named, ticked }: Naming, names: RowNames): Figure {
  if (named === 'shown') return figure;
  const hasRows = rowsDrawn(figure).length > 0;
  const apart = named === 'apart' ? farthestRows(figure) : null;
  const wanted = new Set(named === 'ticked' ? ticked : []);
  const kept = (name = '') =>
    named === 'all' || named === 'apart' || wanted.has(name) ? name : '';
  const renamed = (series: Series): Series => {
    if (!hasRows)
      return textsOf(series)
        ? ({ ...series, texts: textsOf(series)?.map(kept) } as Series)
        : series;
    return series.kind === 'points'
      ? {
          ...series,
          texts: series.rows.map((row) => (apart && !apart.has(row) ? '' : kept(names(row)))),
        }
      : series;
  };
  return { ...figure, series: figure.series.map(renamed) };
}
