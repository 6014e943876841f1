// How the user has set up figures for saving. It is a part of the Setup.
import * as v from 'valibot';

export const MM_PER = { mm: 1, in: 25.4 } as const;
export const LEGEND_PLACES = ['top', 'right', 'bottom', 'none'] as const;
export const TITLE_PLACES = ['title', 'x', 'y'] as const;
export const NAMED_POINTS = ['shown', 'none', 'apart', 'all', 'ticked'] as const;

/** Lengths are in millimetres, and the font size in points. */
export const LIMITS = {
  width: { least: 20, most: 500 },
  height: { least: 20, most: 500 },
  fontSize: { least: 4, most: 36 },
  dpi: { least: 72, most: 1200 },
} as const;
export type Measure = keyof typeof LIMITS;

export const measureSchema = (name: Measure) =>
  v.pipe(v.number(), v.minValue(LIMITS[name].least), v.maxValue(LIMITS[name].most));

const styleSchema = v.strictObject({
  titles: v.array(
    v.strictObject({
      place: v.picklist(TITLE_PLACES),
      /** The figure's own titles when this one was typed. It holds only where they are the same. */
      about: v.array(v.string()),
      /** Whether its axis was flipped then. It holds only for that direction. */
      isFlipped: v.optional(v.boolean(), false),
      text: v.string(),
    }),
  ),
  unit: v.picklist(['mm', 'in']),
  width: measureSchema('width'),
  /** Null leaves it to the figure. */
  height: v.nullable(measureSchema('height')),
  fontSize: measureSchema('fontSize'),
  dpi: measureSchema('dpi'),
  /** Null puts it on top, if there is anything to tell apart. */
  legend: v.nullable(v.picklist(LEGEND_PLACES)),
  hasNotes: v.boolean(),
  named: v.picklist(NAMED_POINTS),
  /** What a row is called. Null leaves it to the label that names the rows. */
  nameFrom: v.nullable(v.union([v.literal('number'), v.strictObject({ label: v.string() })])),
  /** By name, since another reading of the file may move the rows. */
  ticked: v.array(v.string()),
});
export type FigureStyle = v.InferOutput<typeof styleSchema>;

export const figureStylesSchema = v.strictObject({
  /** By the figure's id. */
  figures: v.array(v.strictTuple([v.string(), styleSchema])),
  /** By the group's name, for every figure. */
  colours: v.array(v.strictTuple([v.string(), v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/))])),
});
type FigureStyles = v.InferOutput<typeof figureStylesSchema>;
export type GroupColours = FigureStyles['colours'];

export const NO_FIGURE_STYLES: FigureStyles = { figures: [], colours: [] };

export const FIRST_STYLE: FigureStyle = {
  titles: [],
  unit: 'mm',
  width: 180,
  height: null,
  fontSize: 9,
  dpi: 300,
  legend: null,
  hasNotes: true,
  named: 'shown',
  nameFrom: null,
  ticked: [],
};
