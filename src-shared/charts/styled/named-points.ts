import type { Figure, Series } from '#shared/charts/figure';
import { withEachPlot } from '#shared/charts/panels';
import { nameRows, type RowNames } from '#shared/charts/rows/name-rows';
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

type Naming = Pick<FigureStyle, 'named' | 'ticked'>;

export const withNamedPoints = (figure: Figure, naming: Naming, names: RowNames): Figure =>
  withEachPlot(figure, (plot) => namedPlot(plot, naming, names));

function namedPlot(figure: Figure, { named, ticked }: Naming, names: RowNames): Figure {
  if (named === 'shown') return figure;
  const hasRows = rowsDrawn(figure).length > 0;
  if (named === 'apart' && hasRows) return nameRows(figure, names, null);
  const wanted = new Set(named === 'ticked' ? ticked : []);
  const kept = (name = '') =>
    named === 'all' || named === 'apart' || wanted.has(name) ? name : '';
  const renamed = (series: Series): Series => {
    if (!hasRows)
      return textsOf(series)
        ? ({ ...series, texts: textsOf(series)?.map(kept) } as Series)
        : series;
    return series.kind === 'points'
      ? { ...series, texts: series.rows.map((row) => kept(names(row))) }
      : series;
  };
  return { ...figure, series: figure.series.map(renamed) };
}
