import { hasRow, type RowSet } from '../../row-set';
import type { Figure, PointSeries } from '../figure';
import { somePoints } from './some-points';

/** The text to write beside a row's point, if any. */
export type RowNames = (row: number) => string | undefined;

const MOST_NAMES = 60;
const SQUARES_ACROSS = 16;
/** Among more points to a square, nobody could tell which one a name belongs to. */
const MOST_IN_SQUARE = 3;

/** Names the points in view that stand most alone: of the selected rows, if any are in view. */
export function nameRows(figure: Figure, names: RowNames, selected: RowSet | null): Figure {
  const { x, y, equalScales } = figure;
  const spans = [x.max - x.min, y.max - y.min];
  const [width, height] = spans.map(
    (span) => (equalScales ? Math.max(...spans) : span) / SQUARES_ACROSS,
  );
  const isInView = (each: PointSeries, i: number) =>
    each.x[i] >= x.min && each.x[i] <= x.max && each.y[i] >= y.min && each.y[i] <= y.max;
  const inView = figure.series
    .filter((each) => each.kind === 'points')
    .map((each) => somePoints(each, (i) => isInView(each, i)))
    .flatMap((each) =>
      each.rows.map((row, i) => ({
        row,
        square: `${Math.floor(each.x[i] / width)} ${Math.floor(each.y[i] / height)}`,
      })),
    );
  const chosen = inView.filter(({ row }) => selected && hasRow(selected, row));
  const wanted = chosen.length > 0 ? chosen : inView;

  const crowds = new Map<string, number>();
  for (const { square } of wanted) crowds.set(square, (crowds.get(square) ?? 0) + 1);
  const crowdOf = ({ square }: { square: string }) => crowds.get(square) ?? 0;
  const named = new Set(
    wanted
      .filter((point) => wanted.length <= MOST_NAMES || crowdOf(point) <= MOST_IN_SQUARE)
      .sort((a, b) => crowdOf(a) - crowdOf(b))
      .slice(0, MOST_NAMES)
      .map(({ row }) => row),
  );
  const textOf = (row: number) => (named.has(row) ? (names(row) ?? '') : '');
  return {
    ...figure,
    series: figure.series.map((each) =>
      each.kind === 'points' ? { ...each, texts: each.rows.map(textOf) } : each,
    ),
  };
}
