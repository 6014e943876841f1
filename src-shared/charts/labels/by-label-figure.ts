import type { Figure, SegmentSeries, Series } from '#shared/charts/figure';
import type { FigureTable } from '#shared/charts/figure-as-table';
import { extent, spanOf } from '#shared/charts/framing';
import { rowLayers } from '#shared/charts/rows/row-layers';
import { scoreAxis } from '#shared/charts/rows/scores-figure';
import { somePoints } from '#shared/charts/rows/some-points';
import { nameIn } from '#shared/decompose/component-name';
import { say } from '#shared/messages/say';
import { grouped } from '#shared/numeric/grouped';
import { sumOf } from '#shared/numeric/matrix';
import { quantile } from '#shared/numeric/quantile';
import type { ScoresByLabel } from '#shared/protocol/questions/labels';
import { groupsOf, MOST_GROUPS } from '#shared/table/columns/groups';
import { labelAxis } from '#shared/charts/rows/label-axis';

const HALF_BOX = 0.3;
/** Tukey's: a whisker reaches the farthest row within this many boxes' lengths. */
const WHISKER = 1.5;
/** Its multiples spread evenly, so that neighbouring rows do not hide each other. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

type Stroke = [x: number, y: number, toX: number, toY: number];

const segmentsOf = (strokes: Stroke[]): SegmentSeries => ({
  ...{ kind: 'segments', name: '', colour: 'ink' },
  ...{ x: strokes.map((each) => each[0]), y: strokes.map((each) => each[1]) },
  ...{ toX: strokes.map((each) => each[2]), toY: strokes.map((each) => each[3]) },
});

const labelled = ({ label: { values } }: ScoresByLabel) =>
  [...values.keys()].filter((at) => !Number.isNaN(values[at]));

function boxesOf(shown: ScoresByLabel) {
  const members = grouped(labelled(shown), (at) => shown.label.values[at]);
  return (shown.label.classes ?? []).map((name, place) => {
    const scores = (members.get(place) ?? []).map((at) => shown.scores[at]);
    const [lower, median, upper] = [0.25, 0.5, 0.75].map((share) => quantile(scores, share));
    const reach = WHISKER * (upper - lower);
    const { min, max } = spanOf(
      [lower, upper],
      scores.filter((score) => score >= lower - reach && score <= upper + reach),
    );
    return { name, rows: scores.length, min, lower, median, upper, max };
  });
}

function boxStrokes(shown: ScoresByLabel): Stroke[] {
  return boxesOf(shown).flatMap(({ min, lower, median, upper, max }, x): Stroke[] => {
    const [left, right] = [x - HALF_BOX, x + HALF_BOX];
    return [
      ...[lower, median, upper].map((y): Stroke => [left, y, right, y]),
      ...[left, right].map((side): Stroke => [side, lower, side, upper]),
      [x, min, x, lower],
      [x, upper, x, max],
    ];
  });
}

/** The least-squares line. */
function trendStrokes(shown: ScoresByLabel): Stroke[] {
  const drawn = labelled(shown);
  const [xs, ys] = [shown.label.values, shown.scores].map((all) => drawn.map((at) => all[at]));
  const [meanX, meanY] = [xs, ys].map((all) => sumOf(all) / drawn.length);
  const slope =
    sumOf(xs.map((x, at) => (x - meanX) * (ys[at] - meanY))) /
    sumOf(xs.map((x) => (x - meanX) ** 2));
  const { min, max } = spanOf(xs);
  const heightAt = (x: number) => meanY + slope * (x - meanX);
  return Number.isFinite(slope) ? [[min, heightAt(min), max, heightAt(max)]] : [];
}

/** A box plot with its rows for classes, and a scatter with its trend for a number or a date. */
export function byLabelFigure(shown: ScoresByLabel): Figure {
  const { label, scores, component, share, total } = shown;
  const { classes, values } = label;
  const x = classes
    ? values.map((place, at) => place + (((at * GOLDEN) % 1) - 0.5) * 1.5 * HALF_BOX)
    : values;
  // Each class has the colour that it has in the plot of the scores.
  const few = classes && classes.length <= MOST_GROUPS ? classes : null;
  const names = few && groupsOf(few).names;
  const groups = names && { names, codes: Int32Array.from(values, (at) => names.indexOf(few[at])) };
  const rows = Float64Array.from(shown.rows);
  const points = rowLayers({ rows, uses: null, total, groups }, { x, y: scores }).series;
  const series: Series[] = [
    ...points
      .map((each) => somePoints(each, (at) => !Number.isNaN(each.x[at])))
      .filter(({ x }) => x.length > 0),
    segmentsOf(classes ? boxStrokes(shown) : trendStrokes(shown)),
  ];
  const params = { name: nameIn(shown, component), label: label.name };
  return {
    id: 'by-label',
    title: say('labels.plot', params),
    description: say(`labels.plot.${classes ? 'boxes' : 'scatter'}`, params),
    x: labelAxis(label),
    y: { ...scoreAxis(component, share, shown), ...extent(scores) },
    series,
    markers: [],
  };
}

/** The boxes themselves: where a point lies across its box means nothing. */
export function boxTable(shown: ScoresByLabel): FigureTable {
  const columns = ['rows', 'min', 'lower', 'median', 'upper', 'max'] as const;
  return {
    headings: [shown.label.name, ...columns.map((each) => say(`labels.column.${each}`))],
    rows: boxesOf(shown).map((box) => [box.name, ...columns.map((each) => box[each])]),
  };
}
