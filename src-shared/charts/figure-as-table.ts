import { say } from '#shared/messages/say';
import { formatDate } from './dates';
import type { Axis, CellSeries, Figure, Series } from './figure';

export type TableCell = string | number | null;

export interface FigureTable {
  headings: string[];
  rows: TableCell[][];
}

/** The numbers that a figure draws, in the shape that suits them. */
export function figureAsTable(figure: Figure): FigureTable {
  const cells = figure.series.find((series) => series.kind === 'cells');
  if (cells) return asMatrix(cells, figure);
  return sideBySide(figure) ?? oneUnderAnother(figure);
}

function asMatrix({ x, y, values, columns: given }: CellSeries, figure: Figure): FigureTable {
  const middles = (edges: number[], axis: Axis) =>
    edges.slice(1).map((edge, i) => (axis.hidden ? i + 1 : onAxis(axis, (edges[i] + edge) / 2)));
  const columns = given ?? middles(x, figure.x);
  return {
    headings: [figure.y.title, ...columns.map(String)],
    rows: middles(y, figure.y).map((name, row) => [
      name,
      ...columns.map((_, column) => known(values[row * columns.length + column])),
    ]),
  };
}

/** A column for each series, if all are lines or bars over the same positions. */
function sideBySide(figure: Figure): FigureTable | null {
  const { series } = figure;
  const isLying = series.some((each) => each.kind === 'bars' && each.horizontal);
  const [along, value] = isLying ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const positions = series[0]?.[along];
  const matches = (each: Series) =>
    (each.kind === 'line' || each.kind === 'bars') &&
    each[along].length === positions.length &&
    each[along].every((position, i) => position === positions[i]);
  if (!positions || !series.every(matches)) return null;
  const columns = series.flatMap((each): [string, number[]][] => [
    [each.name || titleOf(figure, value), each[value]],
    ...(each.kind === 'line' && each.errors
      ? [[say('figure.table.error'), each.errors] as [string, number[]]]
      : []),
  ]);
  return {
    headings: [titleOf(figure, along), ...columns.map(([name]) => name)],
    rows: positions.map((position, i) => [
      onAxis(figure[along], position),
      ...columns.map(([, values]) => known(values[i])),
    ]),
  };
}

/** A row for each point, without the columns that no series fills. */
function oneUnderAnother(figure: Figure): FigureTable {
  const [x, y] = [titleOf(figure, 'x'), titleOf(figure, 'y')];
  const headings = [
    ...[say('figure.table.series'), say('figure.scores.row'), say('figure.table.label'), x, y],
    ...[x, y].map((axis) => say('figure.table.end', { axis })),
    figure.ramp?.title || say('figure.table.value'),
  ];
  const counted = figure.series.filter((series) => !('isEmphasis' in series && series.isEmphasis));
  const rows = counted.flatMap((series) =>
    series.x.map((_, i): TableCell[] => [
      series.name || null,
      series.kind === 'points' ? known(series.rows[i] + 1) : null,
      series.kind === 'line' ? null : series.texts?.[i] || null,
      onAxis(figure.x, series.x[i]),
      onAxis(figure.y, series.y[i]),
      series.kind === 'segments' ? onAxis(figure.x, series.toX[i]) : null,
      series.kind === 'segments' ? onAxis(figure.y, series.toY[i]) : null,
      series.kind === 'points' ? onAxis(figure.ramp ?? {}, series.values?.[i] ?? NaN) : null,
    ]),
  );
  const filled = headings.map((_, column) => rows.some((row) => row[column] !== null));
  return {
    headings: headings.filter((_, column) => filled[column]),
    rows: rows.map((row) => row.filter((_, column) => filled[column])),
  };
}

function titleOf(figure: Figure, side: 'x' | 'y'): string {
  return (
    figure[side].title || say(figure[side].names ? 'figure.table.name' : `figure.table.${side}`)
  );
}

function onAxis({ names, unit }: Partial<Axis>, value: number): TableCell {
  if (unit === 'date' && Number.isFinite(value)) return formatDate(value);
  return names?.[value] ?? known(value);
}

function known(value: number | undefined): number | null {
  return value !== undefined && Number.isFinite(value) ? value : null;
}
