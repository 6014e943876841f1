import type { Axis, Figure, LineSeries, Series } from '#shared/charts/figure';
import { padded, spanOf } from '#shared/charts/framing';
import { nameIn } from '#shared/decompose/component-name';
import { say } from '#shared/messages/say';
import type { FeaturePair } from '#shared/protocol/questions/meaning';

const PADDING = 0.06;
/** Equal scales show right angles as such, unless one feature would be squashed flat. */
const MOST_SPAN_RATIO = 4;
const ROUNDING = 1e-9;
const DIRECTION_COLOURS = ['group-5', 'group-3', 'group-4'] as const;

function axisOf(pair: FeaturePair, along: 'x' | 'y'): Axis {
  // A logarithm may bend the end of a component far beyond every row.
  const paths = [pair.points, pair.rebuilt, ...(pair.isBent ? [] : pair.directions)];
  const span = padded(spanOf(...paths.map((path) => path[along])), PADDING);
  return { title: pair.names[along === 'x' ? 0 : 1], unit: 'number', grid: true, ...span };
}

function isExact(pair: FeaturePair): boolean {
  return (['x', 'y'] as const).every((along) => {
    const { min, max } = axisOf(pair, along);
    const [points, rebuilt] = [pair.points[along], pair.rebuilt[along]];
    return points.every((value, at) => Math.abs(value - rebuilt[at]) <= ROUNDING * (max - min));
  });
}

/** The rows, the components through their mean, and a line to where each row is rebuilt. */
export function pairFigure(pair: FeaturePair): Figure {
  const { k, rows, points, rebuilt, centre, isRotated } = pair;
  const [x, y] = [axisOf(pair, 'x'), axisOf(pair, 'y')];
  const spanRatio = (x.max - x.min) / (y.max - y.min);
  const dots = { kind: 'points', radius: rows.length <= 60 ? 4.5 : 2.5, opacity: 0.8 } as const;
  const directions = pair.directions.map(({ component, ...path }): LineSeries => ({
    kind: 'line',
    name: say('pair.direction', {
      name: nameIn(pair, component),
      rotated: String(!!isRotated),
      kept: String(component < k),
    }),
    colour: DIRECTION_COLOURS[component],
    dots: false,
    dashed: component > 0,
    width: component === 2 ? 1.2 : 2.4,
    ...path,
  }));
  const losses: Series[] = [
    { kind: 'segments', name: '', colour: 'other', ...points, toX: rebuilt.x, toY: rebuilt.y },
    {
      ...dots,
      name: say('pair.rebuilt', { k }),
      colour: 'muted',
      shape: 'ring',
      rows: [],
      ...rebuilt,
    },
  ];
  return {
    id: 'feature-pair',
    title: say('pair.title'),
    description: say('pair.description', { count: rows.length, x: x.title, y: y.title, k }),
    x,
    y,
    equalScales: !pair.isScaled && Math.max(spanRatio, 1 / spanRatio) <= MOST_SPAN_RATIO,
    series: [
      ...(isExact(pair) ? [] : losses),
      { ...dots, name: say('pair.rows'), colour: 'group-1', shape: 'circle', rows, ...points },
      ...directions,
      {
        ...dots,
        name: say('pair.centre'),
        colour: 'ink',
        shape: 'cross',
        radius: 5,
        opacity: 1,
        rows: [],
        ...centre,
      },
    ],
    markers: [],
    legend: true,
  };
}

export function pairCaptions(pair: FeaturePair, features: number): string[] {
  const { rows, total, isBent, isScaled } = pair;
  const skew = isBent ? 'bent' : features > 2 ? 'skewed' : isScaled && 'scaled';
  return [
    say(isExact(pair) ? 'pair.exact' : 'pair.hint'),
    ...(skew ? [say(`pair.${skew}`)] : []),
    ...(rows.length < total ? [say('pair.sampled', { count: rows.length, total })] : []),
  ];
}
