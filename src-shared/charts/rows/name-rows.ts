import type { Figure, PointSeries } from '#shared/charts/figure';
import { say } from '#shared/messages/say';
import { hasRow, type RowSet } from '#shared/table/row-set';
import { somePoints } from './some-points';

/** The text to write beside a row's point, if any. */
export type RowNames = (row: number) => string | undefined;

/** A few rows by their texts, or by number where those do not tell them apart. */
export function distinctNames(texts: Map<number, string>): RowNames {
  const found = new Map([...texts].map(([row, text]) => [row, text.trim()]));
  const areDistinct = new Set(found.values()).size === found.size;
  return (row) => (areDistinct && found.get(row)) || say('reduce.row', { row: row + 1 });
}

const MOST_NAMES = 60;
const SQUARES_ACROSS = 16;
/** Leaves a gap between one line of squares and the next. */
const STRIDE = SQUARES_ACROSS + 2;
/** Among more points, nobody could tell which one a name belongs to. */
const LARGEST_CROWD = 5;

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
        square:
          Math.floor((each.x[i] - x.min) / width) +
          STRIDE * Math.floor((each.y[i] - y.min) / height),
      })),
    );
  const chosen = inView.filter(({ row }) => selected && hasRow(selected, row));
  const wanted = chosen.length > 0 ? chosen : inView;

  const crowds = new Map<number, number>();
  for (const { square } of wanted) crowds.set(square, (crowds.get(square) ?? 0) + 1);
  // A name reaches into the squares on either side.
  const crowdOf = ({ square }: { square: number }) =>
    [-1, 0, 1].reduce((sum, side) => sum + (crowds.get(square + side) ?? 0), 0);
  const named = new Set(
    wanted
      .filter((point) => wanted.length <= MOST_NAMES || crowdOf(point) <= LARGEST_CROWD)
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
