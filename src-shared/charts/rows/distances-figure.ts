import type { Axis, Figure, PointSeries, SegmentSeries } from '#shared/charts/figure';
import { extent, framed, type Framing } from '#shared/charts/framing';
import { isOutlier, type Limits } from '#shared/diagnose/outliers/distances';
import { judgedAs, type Outlier } from '#shared/diagnose/outliers/outliers';
import { say } from '#shared/messages/say';
import { ROW_USE } from '#shared/prepare/row-use';
import type { Outliers } from '#shared/protocol/questions/rows';
import { rowsInOrder, type Ordering } from './in-order';
import type { RowNames } from './name-rows';
import { rowLayers } from './row-layers';
import { rowAxis } from './scores-figure';

const MOST_NAMED = 6;

export interface DistancesOptions extends Framing {
  /** A row to ring, which need not be among those drawn. */
  focus?: Pick<Outlier, 'row' | 't2' | 'q'> | null;
  /** For that row and the worst outliers. */
  names?: RowNames;
}

/** Of the rows within the limits, and of those beyond. */
const LOOKS = [{}, { colour: 'problem', opacity: 0.8 }] as const;

/** With every component kept there is no Q, and the row number takes its axis. */
export const isByRow = ({ limits }: Outliers): boolean => limits.training.q === null;

/** The outliers to name. */
export const worstOf = ({ worst }: Outliers): Outlier[] => worst.slice(0, MOST_NAMED);

const limitsInForce = ({ tallies }: Outliers) =>
  (['training', 'newRows'] as const).filter((kind) => tallies[kind].rows > 0);

function distanceAxis(outliers: Outliers, name: keyof Limits, framing: Framing): Axis {
  const framesNewRows = !framing.ignoresLeftOut || outliers.uses?.includes(ROW_USE.heldOut);
  const lines = limitsInForce(outliers)
    .filter((kind) => kind === 'training' || framesNewRows)
    .map((kind) => outliers.limits[kind][name] ?? 0);
  const { max } = extent([0, ...lines], framed(outliers, outliers[name], framing));
  return { title: say(`outliers.axis.${name}`), unit: 'number', grid: true, min: -max / 80, max };
}

/** The rows in two groups, by whether these distances pass their limits. */
function judged(outliers: Outliers, { t2, q }: Partial<Record<keyof Limits, Float64Array>>) {
  const { rows, uses, limits } = outliers;
  const groups = {
    names: [say('outliers.within'), say('outliers.beyond')],
    codes: Int32Array.from(
      rows,
      (_, i) => +isOutlier(t2?.[i] ?? 0, q?.[i] ?? 0, limits[judgedAs(uses?.[i])]),
    ),
  };
  return { ...outliers, groups };
}

function withNames(series: PointSeries[], named: Outlier[], { focus, names }: DistancesOptions) {
  const rows = new Set(named.map(({ row }) => row));
  const textOf = (row: number) => (rows.has(row) && row !== focus?.row && names?.(row)) || '';
  return series.map((each) => ({ ...each, texts: each.rows.map(textOf) }));
}

function focusMarks(
  { rows }: Outliers,
  row: number,
  [x, y]: number[],
  names?: RowNames,
): PointSeries[] {
  const point = {
    kind: 'points',
    name: '',
    colour: 'ink',
    opacity: 1,
    x: [x],
    y: [y],
  } satisfies Partial<PointSeries>;
  const texts = [names?.(row) ?? ''];
  const ring: PointSeries = {
    ...point,
    shape: 'ring',
    radius: 6.5,
    rows: [],
    isEmphasis: true,
    texts,
  };
  return rows.includes(row)
    ? [ring]
    : [{ ...point, shape: 'circle', radius: 2, rows: [row], texts: [] }, ring];
}

/** T² across and Q up, with their limits. */
export function distancesFigure(outliers: Outliers, options: DistancesOptions = {}): Figure {
  const [{ rows, t2, q, limits }, { focus, names }] = [outliers, options];
  const byRow = isByRow(outliers);
  const heights = byRow ? rows.map((row) => row + 1) : q;
  const x = distanceAxis(outliers, 't2', options);
  const y = byRow ? rowAxis(heights) : distanceAxis(outliers, 'q', options);
  const layers = rowLayers(judged(outliers, outliers), { x: t2, y: heights }, LOOKS);
  return {
    id: 'distances',
    title: say(byRow ? 'outliers.plot.byRow' : 'outliers.plot'),
    description: say('outliers.description', { count: rows.length, x: x.title, y: y.title }),
    x,
    y,
    series: [
      ...withNames(layers.series, worstOf(outliers), options),
      ...limitsInForce(outliers).map((kind) =>
        limitLines(kind, limits[kind].t2, limits[kind].q, x, y),
      ),
      ...(focus
        ? focusMarks(outliers, focus.row, [focus.t2, byRow ? focus.row + 1 : focus.q], names)
        : []),
    ],
    markers: [],
    legend: true,
  };
}

/** A control chart: one of the two distances along the rows' order, with its limit. */
export function controlChart(
  outliers: Outliers,
  name: keyof Limits,
  ordering: Ordering,
  options: DistancesOptions = {},
): Figure {
  const [{ rows, limits, [name]: heights }, { focus, names, ...framing }] = [outliers, options];
  const drawn = judged(outliers, { [name]: heights });
  const { x, line, points } = rowsInOrder(drawn, heights, ordering, { ...framing, looks: LOOKS });
  const y = { ...distanceAxis(outliers, name, framing), title: say(`outliers.column.${name}`) };
  const named = worstOf(outliers).filter(
    (each) => each[name] > (limits[judgedAs(each.use)][name] ?? Infinity),
  );
  return {
    id: 'distances-in-order',
    title: say('order.title', { name: y.title, by: x.title }),
    description: say('outliers.description', { count: rows.length, x: x.title, y: y.title }),
    x,
    y,
    series: [
      ...line,
      ...withNames(points, named, options),
      ...limitsInForce(outliers).map((kind) => limitLines(kind, null, limits[kind][name], x, y)),
      ...(focus
        ? focusMarks(outliers, focus.row, [ordering.placeOf(focus.row), focus[name]], names)
        : []),
    ],
    markers: [],
    legend: true,
  };
}

function limitLines(
  kind: 'training' | 'newRows',
  across: number | null,
  up: number | null,
  x: Axis,
  y: Axis,
) {
  const lines = [
    ...(across === null ? [] : [{ x: across, y: y.min, toX: across, toY: y.max }]),
    ...(up === null ? [] : [{ x: x.min, y: up, toX: x.max, toY: up }]),
  ];
  return {
    kind: 'segments',
    name: say(`outliers.limits.${kind}`),
    colour: kind === 'training' ? 'ink' : 'muted',
    dashed: kind === 'newRows',
    x: lines.map((line) => line.x),
    y: lines.map((line) => line.y),
    toX: lines.map((line) => line.toX),
    toY: lines.map((line) => line.toY),
  } satisfies SegmentSeries;
}
