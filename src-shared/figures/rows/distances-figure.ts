import { say } from '../../messages/say';
import { isOutlier, type Limits } from '../../pca/diagnostics';
import { judgedAs } from '../../pca/outliers';
import type { Outliers } from '../../questions/rows';
import type { Axis, Figure, SegmentSeries } from '../figure';
import { rowAxis } from '../scores-figure';
import { extent, framed, type Framing } from './framing';
import { rowLayers } from './row-layers';

export interface DistancesOptions extends Framing {
  /** A row to name, which need not be among those drawn. */
  focus?: { row: number; t2: number; q: number } | null;
}

/** Of the rows within the limits, and of those beyond. */
const LOOKS = [{}, { colour: 'problem', opacity: 0.8 }] as const;

/** With every component kept there is no Q, and the row number takes its axis. */
export const isByRow = ({ limits }: Outliers): boolean => limits.training.q === null;

/** T² across and Q up, with their limits. */
export function distancesFigure(
  outliers: Outliers,
  { focus, ...framing }: DistancesOptions = {},
): Figure {
  const { rows, uses, t2, q, limits, tallies } = outliers;
  const inForce = (['training', 'newRows'] as const).filter((kind) => tallies[kind].rows > 0);
  const distanceAxis = (name: keyof Limits): Axis => {
    const lines = inForce.map((kind) => limits[kind][name] ?? 0);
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
  const { series } = rowLayers({ ...outliers, groups }, { x: t2, y: heights }, LOOKS);
  series.push(...inForce.map((kind) => limitLines(kind, limits[kind], x, y)));
  if (focus) {
    series.push({
      kind: 'points',
      name: '',
      ...{ colour: 'ink', shape: 'ring', radius: 7, opacity: 1 },
      ...{ x: [focus.t2], y: [byRow ? focus.row + 1 : focus.q], rows: [focus.row] },
      texts: [say('reduce.row', { row: focus.row + 1 })],
    });
  }
  return {
    title: say(byRow ? 'outliers.plot.byRow' : 'outliers.plot'),
    description: say('outliers.description', { count: rows.length, x: x.title, y: y.title }),
    x,
    y,
    equalScales: false,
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
