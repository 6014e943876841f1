import type { Pin } from '../../compare/pins';
import { say } from '../../messages/say';
import type { NamedRow, RebuiltRow } from '../../questions/compare';
import type { FeatureShape } from '../../table/feature-shape';
import type { Axis, Figure, LineSeries, Ramp } from '../figure';
import { imageFigure } from '../image-figure';
import { rangeOf } from './range-of';

const MOST_WITH_DOTS = 15;
/** A residual this small beside the values is rounding, and must not be blown up to fill a chart. */
const ROUNDING = 1e-9;

export function rowTitle({ row, name }: NamedRow): string {
  return say(name ? 'compare.row.named' : 'compare.row.numbered', { row: row + 1, name });
}

const allRebuilt = ({ rebuilt }: RebuiltRow) =>
  Object.values(rebuilt).flatMap((each) => (each ? [each.values] : []));

/**
 * One row at one k, on scales that every k of the reply shares: a profile of its features; a curve
 * and its residual; or the original and the rebuilt picture. None for a k that the reply lacks.
 */
export function rebuiltRowFigures(reply: RebuiltRow, shape: FeatureShape, pin: Pin): Figure[] {
  const rebuilt = reply.rebuilt[pin.k]?.values;
  if (!rebuilt) return [];
  const words = { row: rowTitle(reply), k: pin.k };
  if (shape.kind !== 'image') return curves(reply, rebuilt, shape, pin, words);
  const ramp: Ramp = { kind: 'grey', title: '', unit: 'number', ...rangeOf([reply.original], 0) };
  return [
    imageFigure(reply.original, shape.width, ramp, {
      title: say('compare.original'),
      description: say('compare.row.originalPicture', words),
    }),
    imageFigure(rebuilt, shape.width, ramp, {
      title: say('compare.rebuilt'),
      description: say('compare.row.rebuiltPicture', words),
    }),
  ];
}

function curves(
  reply: RebuiltRow,
  rebuilt: Float64Array,
  shape: FeatureShape,
  { colour }: Pin,
  words: { row: string; k: number },
): Figure[] {
  const { original, drawn } = reply;
  const isSeries = shape.kind === 'series';
  const x = (drawn ?? [...original.keys()]).map((at) => (isSeries ? shape.axis[at] : at + 1));
  const line = (y: Float64Array, more: Partial<LineSeries>): LineSeries => ({
    kind: 'line',
    name: '',
    colour,
    dots: x.length <= MOST_WITH_DOTS,
    width: 1.3,
    x,
    y: [...y],
    ...more,
  });
  const figure = (description: string, y: Omit<Axis, 'unit'>, series: LineSeries[]): Figure => ({
    title: say('compare.row.figure', words),
    description,
    x: isSeries
      ? { title: say('compare.row.seriesAxis'), unit: 'number', ...rangeOf([x], 0) }
      : {
          title: say('compare.row.featureAxis'),
          unit: 'count',
          min: 0.5,
          max: x[x.length - 1] + 0.5,
        },
    y: { ...y, unit: 'number', grid: true },
    equalScales: false,
    series,
    markers: [],
    legend: false,
  });

  const range = rangeOf([original, ...allRebuilt(reply)]);
  const both = figure(
    say('compare.row.description', words),
    { title: say(isSeries ? 'compare.row.value' : 'compare.row.deviations'), ...range },
    [
      line(original, { name: say('compare.original'), colour: 'faint', width: 3.5 }),
      line(rebuilt, { name: say('compare.rebuilt') }),
    ],
  );
  if (!isSeries) return [both];

  const residualOf = (values: Float64Array) => values.map((value, at) => original[at] - value);
  const { min, max } = rangeOf([
    ...allRebuilt(reply).map(residualOf),
    [0, ROUNDING * (range.max - range.min)],
  ]);
  const reach = Math.max(-min, max);
  const residual = figure(
    say('compare.row.residualDescription', words),
    { title: say('compare.row.residual'), min: -reach, max: reach },
    [line(residualOf(rebuilt), { name: say('compare.row.residual') })],
  );
  return [both, residual];
}
