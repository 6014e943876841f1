import type {
  Axis,
  ColourRole,
  Figure,
  LineSeries,
  PointSeries,
  Ramp,
  Series,
} from '#shared/charts/figure';
import { namedAxis } from '#shared/charts/heat-map';
import { imageFigure } from '#shared/charts/image-figure';
import { say } from '#shared/messages/say';
import type { FeatureShape } from '#shared/prepare/feature-shape';
import type { NamedRow, RebuiltRow } from '#shared/protocol/questions/compare';
import { againstOriginal } from './against-original';
import type { Pin } from './pins';
import { rangeOf } from './range-of';

const MOST_LISTED = 14;
/** A line through more features than this, in no meaningful order, is a solid block. */
const MOST_IN_PROFILE = 80;
/** A residual this small beside the values is rounding, and must not be blown up to fill a chart. */
const ROUNDING = 1e-9;

/** Plain features are a `list` by name, a `profile` in table order, or a `cloud` of points. */
export type RowForm = 'list' | 'profile' | 'cloud' | 'series' | 'image';

export function rowForm({ kind }: FeatureShape, features: number): RowForm {
  if (kind !== 'plain') return kind;
  return features <= MOST_LISTED ? 'list' : features <= MOST_IN_PROFILE ? 'profile' : 'cloud';
}

export function rowTitle({ row, name }: NamedRow): string {
  return say(name ? 'compare.row.named' : 'compare.row.numbered', { row: row + 1, name });
}

/** A row at one k. `atEveryK` sets the scales. */
interface Drawing {
  original: Float64Array;
  rebuilt: Float64Array;
  atEveryK: Float64Array[];
  colour: ColourRole;
  words: { row: string; k: number };
}

/**
 * One row at one k, on scales that every k of the reply shares. A series comes with its residual,
 * and a picture after its original. None for a k that the reply lacks.
 */
export function rebuiltRowFigures(
  reply: RebuiltRow,
  shape: FeatureShape,
  names: string[],
  { k, colour }: Pin,
): Figure[] {
  const rebuilt = reply.rebuilt[k]?.values;
  if (!rebuilt) return [];
  const { original, drawn } = reply;
  const atEveryK = Object.values(reply.rebuilt).flatMap((each) => (each ? [each.values] : []));
  const drawing = { original, rebuilt, atEveryK, colour, words: { row: rowTitle(reply), k } };
  if (shape.kind === 'image') return pictures(drawing, shape.width);
  if (shape.kind === 'series')
    return curves(drawing, drawn?.map((at) => shape.axis[at]) ?? shape.axis);
  const form = rowForm(shape, names.length);
  return [(form === 'list' ? list : form === 'profile' ? profile : cloud)(drawing, names)];
}

function pictures({ original, rebuilt, words }: Drawing, width: number): Figure[] {
  const ramp: Ramp = { kind: 'grey', title: '', unit: 'number', ...rangeOf([original], 0) };
  return [
    imageFigure(original, width, ramp, {
      id: 'original-picture',
      title: words.row,
      description: say('compare.row.originalPicture', words),
    }),
    imageFigure(rebuilt, width, ramp, {
      id: 'rebuilt-picture',
      title: say('compare.row.figure', words),
      description: say('compare.row.rebuiltPicture', words),
    }),
  ];
}

function figureOf({ words }: Drawing, parts: Pick<Figure, 'x' | 'y' | 'series'>): Figure {
  return {
    id: 'rebuilt-row',
    title: say('compare.row.figure', words),
    description: say('compare.row.description', words),
    markers: [],
    ...parts,
  };
}

const valueAxis = (title: string, lists: Iterable<number>[], padding?: number): Axis => ({
  title,
  unit: 'number',
  grid: true,
  ...rangeOf(lists, padding),
});

/** The mean, at zero, is always on it. */
const deviationAxis = ({ original, atEveryK }: Drawing, padding?: number) =>
  valueAxis(say('compare.row.deviations'), [original, ...atEveryK, [0]], padding);

function line(name: string, colour: ColourRole, x: number[], y: Float64Array): LineSeries {
  return { kind: 'line', name, colour, dots: false, width: 1.3, x, y: [...y] };
}

const bothLines = ({ original, rebuilt, colour }: Drawing, x: number[]): Series[] => [
  { ...line(say('compare.original'), 'faint', x, original), width: 3.5 },
  line(say('compare.rebuilt'), colour, x, rebuilt),
];

function list(drawing: Drawing, names: string[]): Figure {
  const { original, rebuilt, colour } = drawing;
  const [x, toX, y] = [[...original], [...rebuilt], [...names.keys()]];
  const dots = {
    kind: 'points',
    shape: 'circle',
    opacity: 1,
    rows: [],
    y,
  } satisfies Partial<PointSeries>;
  return figureOf(drawing, {
    x: deviationAxis(drawing, 0.1),
    y: { ...namedAxis(names), reversed: true, grid: true },
    series: [
      { ...dots, name: say('compare.original'), colour: 'faint', radius: 5.5, x },
      { kind: 'segments', name: '', colour, x, y, toX, toY: y },
      { ...dots, name: say('compare.rebuilt'), colour, radius: 3, x: toX },
    ],
  });
}

function profile(drawing: Drawing, names: string[]): Figure {
  return figureOf(drawing, {
    x: { title: say('compare.row.featureAxis'), unit: 'count', min: 0.5, max: names.length + 0.5 },
    y: deviationAxis(drawing, 0.08),
    series: bothLines(
      drawing,
      names.map((_, at) => at + 1),
    ),
  });
}

function cloud(drawing: Drawing): Figure {
  const { min, max } = deviationAxis(drawing);
  return figureOf(drawing, againstOriginal({ ...drawing, rows: [] }, { min, max }, drawing.colour));
}

function curves(drawing: Drawing, places: number[]): Figure[] {
  const { original, rebuilt, atEveryK, colour, words } = drawing;
  const x: Axis = { title: say('compare.row.seriesAxis'), unit: 'number', ...rangeOf([places], 0) };
  const y = valueAxis(say('compare.row.value'), [original, ...atEveryK]);
  const residualOf = (values: Float64Array) => values.map((value, at) => original[at] - value);
  const { min, max } = rangeOf([...atEveryK.map(residualOf), [0, ROUNDING * (y.max - y.min)]]);
  const [reach, name] = [Math.max(-min, max), say('compare.row.residual')];
  const residual = figureOf(drawing, {
    x,
    y: valueAxis(name, [[-reach, reach]], 0),
    series: [line(name, colour, places, residualOf(rebuilt))],
  });
  return [
    // The residual lies below, and titles the axis for both.
    figureOf(drawing, { x: { ...x, title: '' }, y, series: bothLines(drawing, places) }),
    { ...residual, description: say('compare.row.residualDescription', words) },
  ];
}
