import type { Axis, Figure, SegmentSeries } from '#shared/charts/figure';
import { extent, framed, type Framing } from '#shared/charts/framing';
import { isOutlier, type Limits } from '#shared/diagnose/outliers/distances';
import {
  firstInOrder,
  judgedAs,
  WORST_FIRST,
  type Outlier,
} from '#shared/diagnose/outliers/outliers';
import { say } from '#shared/messages/say';
import { ROW_USE } from '#shared/prepare/row-use';
import type { Outliers } from '#shared/protocol/questions/rows';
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
export const worstOf = ({ listed }: Outliers): Outlier[] =>
  firstInOrder(listed, WORST_FIRST).slice(0, MOST_NAMED);

/** T² across and Q up, with their limits. */
export function distancesFigure(
  outliers: Outliers,
  { focus, names, ...framing }: DistancesOptions = {},
): Figure {
  const { rows, uses, t2, q, limits, tallies } = outliers;
  const inForce = (['training', 'newRows'] as const).filter((kind) => tallies[kind].rows > 0);
  const framesNewRows = !framing.ignoresLeftOut || uses?.includes(ROW_USE.heldOut);
  const inFrame = inForce.filter((kind) => kind === 'training' || framesNewRows);
  const distanceAxis = (name: keyof Limits): Axis => {
    const lines = inFrame.map((kind) => limits[kind][name] ?? 0);
    const { max } = extent([0, ...lines], framed(outliers, outliers[name], framing));
    return { title: say(`outliers.axis.${name}`), unit: 'number', grid: true, min: -max / 80, max };
  };
  const byRow = isByRow(outliers);
  const heights = byRow ? rows.map((row) => row + 1) : q;
  const [x, y] = [distanceAxis('t2'), byRow ? rowAxis(heights) : distanceAxis('q')];

  const groups = {
    names: [say('outliers.within'), say('outliers.beyond')],
    codes: Int32Array.from(t2, (_, i) => +isOutlier(t2[i], q[i], limits[judgedAs(uses?.[i])])),
  };
  const named = new Set(worstOf(outliers).map(({ row }) => row));
  const textOf = (row: number) => (named.has(row) && row !== focus?.row && names?.(row)) || '';
  const layers = rowLayers({ ...outliers, groups }, { x: t2, y: heights }, LOOKS);
  const series = [
    ...layers.series.map((each) => ({ ...each, texts: each.rows.map(textOf) })),
    ...inForce.map((kind) => limitLines(kind, limits[kind], x, y)),
  ];
  if (focus) {
    const point = {
      ...({ kind: 'points', name: '', colour: 'ink', opacity: 1 } as const),
      ...{ x: [focus.t2], y: [byRow ? focus.row + 1 : focus.q] },
    };
    if (!rows.includes(focus.row))
      series.push({ ...point, shape: 'circle', radius: 2, rows: [focus.row], texts: [] });
    series.push({
      ...point,
      shape: 'ring',
      radius: 6.5,
      rows: [],
      isEmphasis: true,
      texts: [names?.(focus.row) ?? ''],
    });
  }
  return {
    title: say(byRow ? 'outliers.plot.byRow' : 'outliers.plot'),
    description: say('outliers.description', { count: rows.length, x: x.title, y: y.title }),
    x,
    y,
    series,
    markers: [],
    legend: true,
  };
}

function limitLines(kind: 'training' | 'newRows', { t2, q }: Limits, x: Axis, y: Axis) {
  const lines = [
    ...(t2 === null ? [] : [{ x: t2, y: y.min, toX: t2, toY: y.max }]),
    ...(q === null ? [] : [{ x: x.min, y: q, toX: x.max, toY: q }]),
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
