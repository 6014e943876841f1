import { GROUP_COLOURS, type Figure, type PointSeries } from '#shared/charts/figure';
import { spanOf } from '#shared/charts/framing';
import { GROUP_SHAPES } from '#shared/charts/shapes';
import { say } from '#shared/messages/say';
import { ROW_USE } from '#shared/prepare/row-use';
import type { DrawnRows } from '#shared/protocol/questions/reduce';

type Look = Pick<PointSeries, 'colour' | 'shape'> & Partial<PointSeries>;

export const groupColour = (group: number) => GROUP_COLOURS[group % GROUP_COLOURS.length];

function pointStyle(count: number) {
  if (count <= 100) return { radius: 4, opacity: 0.9 };
  return count <= 2000 ? { radius: 2.8, opacity: 0.7 } : { radius: 1.8, opacity: 0.5 };
}

/**
 * Rows as points, with their legend. A held-out row is a ring in its group's colour, and a row
 * that was left out is a cross. `looks` overrules the usual look of each group.
 */
export function rowLayers(
  { rows, uses, groups, shades }: DrawnRows,
  places: Record<'x' | 'y', Float64Array>,
  looks: readonly Partial<Look>[] = [],
): Pick<Figure, 'ramp' | 'legend' | 'legendTitle'> & { series: PointSeries[] } {
  const style = pointStyle(rows.length);
  const layer = (name: string, look: Look): PointSeries => ({
    kind: 'points',
    name,
    ...style,
    ...{ x: [], y: [], rows: [] },
    ...look,
  });
  const shaded = () => shades && { values: [], colour: 'other' as const, opacity: 0.9 };

  const plainName = uses ? say('rows.fitted') : shades ? '' : say('figure.scores.rows');
  const groupNames = groups?.names.map((name) => name || say('figure.scores.blank'));
  const named = (groupNames ?? [plainName]).map((name, group) =>
    // The two lists have no common factor in their lengths, so pairs are slow to repeat.
    layer(name, {
      colour: groupColour(group),
      shape: GROUP_SHAPES[group % GROUP_SHAPES.length],
      ...shaded(),
      ...looks[group],
    }),
  );
  const other = layer(say('figure.scores.other'), { colour: 'other', shape: 'ring' });
  const ring = { shape: 'ring', radius: style.radius + 1 } as const;
  const heldOut = layer(say('rows.heldOut'), { ...ring, colour: 'ink', ...shaded() });
  const heldOutOf = groups ? named.map(({ colour }) => layer('', { ...ring, colour })) : [];
  const cross = { shape: 'cross', radius: style.radius + 0.6, opacity: 0.75 } as const;
  const leftOut = layer(say('rows.leftOut'), { ...cross, colour: 'muted' });

  const inLegend = new Set<PointSeries>();
  rows.forEach((row, i) => {
    const code = groups?.codes[i] ?? 0;
    let series = code < 0 ? other : named[code];
    if (uses?.[i] === ROW_USE.leftOut) series = leftOut;
    if (uses?.[i] === ROW_USE.heldOut) {
      inLegend.add(heldOut).add(series);
      series = heldOutOf[code] ?? heldOut;
    }
    series.x.push(places.x[i]);
    series.y.push(places.y[i]);
    series.rows.push(row);
    series.values?.push(shades?.values[i] ?? NaN);
  });

  return {
    series: [...named, other, ...heldOutOf, heldOut, leftOut].filter(
      (series) => series.rows.length > 0 || inLegend.has(series),
    ),
    ramp: shades && {
      kind: 'sequential',
      title: shades.name,
      unit: shades.dating ? 'date' : 'number',
      ...spanOf(shades.values),
    },
    legendTitle: groups?.label,
    legend: !!(groups ?? uses ?? shades),
  };
}
