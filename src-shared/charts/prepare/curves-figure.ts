import type { ColourRole, Figure, SegmentSeries } from '#shared/charts/figure';
import type { FigureTable } from '#shared/charts/figure-as-table';
import { extent, padded, spanOf } from '#shared/charts/framing';
import { rampEnds } from '#shared/charts/legend';
import { groupColour } from '#shared/charts/rows/row-layers';
import { say } from '#shared/messages/say';
import { grouped } from '#shared/numeric/grouped';
import { arraysOf, rowOf } from '#shared/numeric/matrix';
import { quantile } from '#shared/numeric/quantile';
import type { Curves } from '#shared/protocol/questions/prepare';
import type { DrawnRows } from '#shared/protocol/questions/reduce';

const THIRDS = ['group-1', 'group-3', 'group-2'] as const;

/** Of the axis: under a pixel in the tallest chart. */
const UNSEEN = 0.0015;

interface Bundle {
  name: string;
  colour: ColourRole;
  /** Positions among the drawn rows. */
  members: number[];
}

/** The rows by their group, or by the third of a numeric column that they lie in. */
function bundlesOf({ rows, groups, shades }: DrawnRows): Bundle[] {
  const all = [...rows.keys()];
  const other = { name: say('figure.scores.other'), colour: 'other' as const };
  if (groups)
    return [...grouped(all, (at) => groups.codes[at])]
      .sort(([a], [b]) => a - b)
      .map(([code, members]) => {
        const name = groups.names[code] || say('figure.scores.blank');
        return { ...(code < 0 ? other : { name, colour: groupColour(code) }), members };
      });
  if (!shades) return [{ name: '', colour: 'group-1', members: all }];
  const { name, values, dating } = shades;
  const unit = dating ? 'date' : 'number';
  const cuts = [1 / 3, 2 / 3].map((share) => quantile(values.filter(Number.isFinite), share));
  const thirdOf = (at: number) =>
    Number.isNaN(values[at]) ? -1 : cuts.filter((cut) => values[at] > cut).length;
  return [...grouped(all, thirdOf)]
    .sort(([a], [b]) => a - b)
    .map(([third, members]) => {
      if (third < 0) return { ...other, members };
      const { min, max } = spanOf(members.map((at) => values[at]));
      const [from, to] = rampEnds({ kind: 'sequential', title: name, unit, min, max });
      return { name: say('prepare.third', { name, from, to }), colour: THIRDS[third], members };
    });
}

/** The points that shape a curve. Those on a straight stretch cost time, and show nothing. */
function bendsOf(x: number[], y: Float64Array, tolerance: number): number[] {
  const kept = [0];
  for (let end = 2, start = 0; end < x.length; end++) {
    const slope = (y[end] - y[start]) / (x[end] - x[start]);
    for (let at = start + 1; at < end; at++)
      if (!(Math.abs(y[start] + slope * (x[at] - x[start]) - y[at]) <= tolerance)) {
        kept.push((start = end - 1));
        break;
      }
  }
  return [...kept, x.length - 1];
}

/** Segments are one path for each colour, where lines would be thousands of chart.js elements. */
export function curvesFigure(
  title: string,
  { axis, unit, values }: Curves,
  drawn: DrawnRows,
): Figure {
  const span = extent(values.values);
  const series = bundlesOf(drawn).map(({ members, ...look }) => {
    const each: SegmentSeries = { kind: 'segments', ...look, x: [], y: [], toX: [], toY: [] };
    for (const curve of members.map((at) => rowOf(values, at))) {
      const bends = bendsOf(axis, curve, UNSEEN * (span.max - span.min));
      bends.slice(1).forEach((end, at) => {
        each.x.push(axis[bends[at]]);
        each.y.push(curve[bends[at]]);
        each.toX.push(axis[end]);
        each.toY.push(curve[end]);
      });
    }
    return each;
  });
  return {
    id: 'curves',
    title,
    description: say('prepare.curves.description', { title, rows: values.rows }),
    x: {
      title: say('prepare.curves.axis', { unit: unit || 'none' }),
      unit: 'number',
      ...padded(spanOf(axis), 0.005),
    },
    y: { title: say('prepare.value'), unit: 'number', grid: true, ...span },
    series,
    markers: [],
    legend: series.length > 1,
  };
}

export const curvesTable = ({ axis, values }: Curves, { rows }: DrawnRows): FigureTable => ({
  headings: [say('grid.row'), ...axis.map(String)],
  rows: arraysOf(values).map((curve, at) => [
    rows[at] + 1,
    ...curve.map((value) => (Number.isNaN(value) ? null : value)),
  ]),
});
