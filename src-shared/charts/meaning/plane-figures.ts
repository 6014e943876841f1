// Features as arrows in the plane of two components.
import type { Axis, ColourRole, Figure, SegmentSeries } from '#shared/charts/figure';
import { formatBrief, formatSignificant } from '#shared/charts/format';
import { framed, type Framing } from '#shared/charts/framing';
import { largestOf } from '#shared/charts/heat-map';
import { scoresFigure, scoreTitle } from '#shared/charts/rows/scores-figure';
import { isFlippedIn } from '#shared/decompose/component-name';
import { say } from '#shared/messages/say';
import type { NamedWeights } from '#shared/protocol/questions/meaning';
import type { ScorePoints } from '#shared/protocol/questions/reduce';

const CIRCLE_STEPS = 120;
const CIRCLE_REACH = 1.12;
/** The longest arrow reaches about this far towards the farthest point. */
const ARROW_REACH = 0.8;
const ROOM_FOR_NAME = 1.15;
/** More arrows than this run through one another's names, and are drawn pale. */
const MOST_BOLD_ARROWS = 15;

/** The longest come first, so that it is their names that find room. */
function arrows({ values: [x, y], names }: NamedWeights, stretch: number, colour: ColourRole) {
  const order = [...names.keys()].sort((a, b) => Math.hypot(x[b], y[b]) - Math.hypot(x[a], y[a]));
  return {
    kind: 'segments',
    name: '',
    colour,
    arrows: true,
    x: order.map(() => 0),
    y: order.map(() => 0),
    toX: order.map((at) => x[at] * stretch),
    toY: order.map((at) => y[at] * stretch),
    texts: order.map((at) => names[at]),
  } satisfies SegmentSeries;
}

const titlesOf = (weights: NamedWeights) =>
  weights.components.map((component, at) => scoreTitle(component, weights.shares[at], weights));

/** Why the circle is none, where it is not. */
export const ellipseCaption = ({ correlation = 0 }: NamedWeights): string | null =>
  correlation === 0 ? null : say('circle.ellipse', { r: formatBrief(correlation, 1) });

/**
 * Takes the correlations with two components. The outline holds the features that the two explain
 * wholly: where they correlate by cos θ, a feature at the angle t from one is at t − θ from the other.
 */
export function circleFigure(correlations: NamedWeights): Figure {
  const [x, y] = titlesOf(correlations);
  const axis = (component: string, at: number): Axis => ({
    title: say('circle.axis', { component }),
    isFlipped: isFlippedIn(correlations, correlations.components[at]),
    unit: 'number',
    grid: true,
    min: -CIRCLE_REACH,
    max: CIRCLE_REACH,
    bound: 1,
  });
  const angles = Array.from(
    { length: CIRCLE_STEPS + 1 },
    (_, at) => (2 * Math.PI * at) / CIRCLE_STEPS,
  );
  const between = Math.acos(correlations.correlation ?? 0);
  const circle = { x: angles.map(Math.cos), y: angles.map((angle) => Math.cos(angle - between)) };
  return {
    id: 'circle',
    title: say('circle.title'),
    description: say('circle.description', { count: correlations.names.length, x, y }),
    x: axis(x, 0),
    y: axis(y, 1),
    equalScales: true,
    series: [
      { kind: 'line', name: '', colour: 'other', dots: false, width: 1, ...circle },
      arrows(correlations, 1, correlations.names.length > MOST_BOLD_ARROWS ? 'other' : 'accent'),
    ],
    markers: [],
  };
}

/**
 * Components go with centred scores and loadings with whitened ones: then a point times an arrow
 * is the row's scaled value as this plane has it, but for the one stretch that the caption gives.
 */
export function biplot(
  points: ScorePoints,
  weights: NamedWeights,
  framing: Framing = {},
): { figure: Figure; caption: string } {
  const [x, y] = weights.components;
  const scores = scoresFigure(points, { x, y }, framing);
  const farthest = Math.max(
    ...[points.x, points.y].map((side) => largestOf(framed(points, side, framing))),
  );
  const longest = Math.max(...weights.values.map(largestOf)) || 1;
  const stretch = Number(((ARROW_REACH * farthest) / longest).toPrecision(2));
  const features = arrows(weights, stretch, 'ink');
  const [xTitle, yTitle] = titlesOf(weights);
  const holding = (axis: Axis, title: string, tips: number[]): Axis => ({
    ...axis,
    title,
    min: Math.min(axis.min, ...tips.map((tip) => tip * ROOM_FOR_NAME)),
    max: Math.max(axis.max, ...tips.map((tip) => tip * ROOM_FOR_NAME)),
  });
  const faded = scores.series.map((each) =>
    each.kind === 'points' ? { ...each, opacity: each.opacity * 0.7 } : each,
  );
  return {
    figure: {
      ...scores,
      id: 'biplot',
      title: say('biplot.title'),
      description: say('biplot.description', {
        rows: points.rows.length,
        count: weights.names.length,
        x: xTitle,
        y: yTitle,
      }),
      x: holding(scores.x, xTitle, features.toX),
      y: holding(scores.y, yTitle, features.toY),
      series: [...faded, features],
    },
    caption: say('biplot.hint', { kind: weights.kind, stretch: formatSignificant(stretch) }),
  };
}
