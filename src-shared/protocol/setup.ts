// Every choice that the user has made about a table. Undo, projects and commands all work on it.
import * as v from 'valibot';
import {
  DEFAULT_CONFIDENCE,
  DEFAULT_VARIANCE,
  ROTATIONS,
  type Reduction,
} from '#shared/decompose/settings';
import { AIMS } from '#shared/diagnose/aim';
import { MOST_PINS } from '#shared/diagnose/compare/pins';
import { DEFAULT_SEED, LARGEST_SEED } from '#shared/numeric/random';
import { DEFAULT_CUT_OFF } from '#shared/output/sorted-loadings';
import { pinnedPreparationSchema } from '#shared/prepare/pinned-preparation';
import { DEFAULT_PREPARATION, preparationSchema } from '#shared/prepare/preparation';
import { ROLES } from '#shared/table/settings';
import { cutOff, index, k, namings, properShare, rowSet, scores } from './parts/schemas';
import { figureStylesSchema, NO_FIGURE_STYLES } from './figure-styles';
import { MATRIX_KINDS } from './questions/meaning';
import { outcomeChoice } from './questions/rules';
import { readingSchema } from './reading';
import { choicesByIndex, holdoutByIndex, type Named } from './roles-by-name';

const seedSchema = v.pipe(index, v.maxValue(LARGEST_SEED));

const holdoutSchema = <Column extends v.GenericSchema>(column: Column) =>
  v.nullable(
    v.union([
      v.strictObject({ share: properShare }),
      v.strictObject({ column, value: v.string() }),
    ]),
  );

export const PLOT_LAYOUTS = ['pair', 'grid', 'space', 'order'] as const;
export const OFFERED_WEIGHTS = ['loadings', 'components'] as const;

const rowsBy = v.union([v.literal('number'), v.strictObject({ label: v.string() })]);

/** What the figures show. Components count from 0, and a null leaves the choice to the figure. */
const figuresSchema = v.strictObject({
  axes: v.strictObject({ x: index, y: index }),
  layout: v.picklist(PLOT_LAYOUTS),
  ellipses: v.boolean(),
  /** What is written beside the points: a label, or the row's number. */
  naming: v.nullable(rowsBy),
  /** Whether axes make no room for rows that were left out. */
  ignoresLeftOut: v.boolean(),
  weights: v.picklist(OFFERED_WEIGHTS),
  component: index,
  matrix: v.picklist(MATRIX_KINDS),
  /** The two features that are drawn against each other. */
  pair: v.nullable(v.pipe(v.array(v.string()), v.length(2))),
  comparedFeature: v.nullable(v.string()),
  screeScale: v.optional(v.nullable(v.picklist(['linear', 'log'])), null),
  styles: v.optional(figureStylesSchema, NO_FIGURE_STYLES),
  /** Whether one unit of score is as long on both axes. */
  equalAxes: v.optional(v.boolean(), true),
  /** What rows are drawn in the order of: a column, or their number. */
  orderBy: v.optional(v.nullable(rowsBy), null),
  /** Whether T² and Q are each drawn in that order, and not against each other. */
  distancesInOrder: v.optional(v.nullable(v.boolean()), null),
  /** The component that is drawn against a label. */
  against: v.optional(v.nullable(v.strictObject({ component: index, label: v.string() })), null),
});

export type FigureChoices = v.InferOutput<typeof figuresSchema>;

/** Columns go by name, so that the choices outlive another reading of the file. */
export const setupSchema = v.strictObject({
  reading: readingSchema,
  roles: v.map(v.string(), v.picklist(ROLES)),
  preparation: preparationSchema,
  holdout: holdoutSchema(v.string()),
  leftOut: v.nullable(rowSet),
  seed: seedSchema,
  keep: v.union([
    v.strictObject({ k }),
    v.strictObject({ variance: v.pipe(v.number(), v.gtValue(0), v.maxValue(1)) }),
    v.strictObject({ aim: v.picklist(AIMS) }),
  ]),
  /** It is scored whatever the aim. */
  outcome: v.optional(v.nullable(v.strictObject(outcomeChoice)), null),
  scores,
  rotation: v.picklist(ROTATIONS),
  namings: v.optional(namings, []),
  confidence: properShare,
  diagnostics: v.boolean(),
  composite: v.optional(v.boolean(), false),
  keepFeatures: v.optional(v.boolean(), false),
  /** A printed table of loadings leaves smaller ones blank. */
  cutOff: v.optional(cutOff, DEFAULT_CUT_OFF),
  /** The column that colours the scores. Null leaves it to the guess. */
  colour: v.nullable(
    v.union([
      v.literal('none'),
      v.strictObject({ name: v.string(), as: v.picklist(['groups', 'numbers']) }),
    ]),
  ),
  /** The k that has each colour. Null, like a null shape, leaves it to the guess. */
  pins: v.nullable(v.pipe(v.array(v.nullable(k)), v.maxLength(MOST_PINS))),
  /** The preparation that has each colour, where they are compared. */
  pinnedPreparations: v.optional(
    v.pipe(v.array(v.nullable(pinnedPreparationSchema)), v.maxLength(MOST_PINS)),
    [],
  ),
  shape: v.nullable(
    v.union([
      v.strictObject({ kind: v.picklist(['plain', 'series']) }),
      v.strictObject({ kind: v.literal('image'), width: k }),
    ]),
  ),
  figures: figuresSchema,
});

export type Setup = v.InferOutput<typeof setupSchema>;

export const FIRST_SETUP: Setup = {
  reading: {},
  roles: new Map(),
  preparation: DEFAULT_PREPARATION,
  holdout: null,
  leftOut: null,
  seed: DEFAULT_SEED,
  keep: { variance: DEFAULT_VARIANCE },
  outcome: null,
  scores: 'centred',
  rotation: 'none',
  namings: [],
  confidence: DEFAULT_CONFIDENCE,
  diagnostics: false,
  composite: false,
  keepFeatures: false,
  cutOff: DEFAULT_CUT_OFF,
  colour: null,
  pins: null,
  pinnedPreparations: [],
  shape: null,
  figures: {
    axes: { x: 0, y: 1 },
    layout: 'pair',
    ellipses: false,
    naming: null,
    ignoresLeftOut: false,
    weights: 'loadings',
    component: 0,
    matrix: 'correlation',
    pair: null,
    comparedFeature: null,
    screeScale: null,
    styles: NO_FIGURE_STYLES,
    equalAxes: true,
    orderBy: null,
    distancesInOrder: null,
    against: null,
  },
};

/** The choices that take a new fit. */
export type FitChoices = Pick<Setup, 'roles' | 'preparation' | 'holdout' | 'leftOut' | 'seed'>;

/** The same choices as the engine takes them, with columns by their index. */
export const fitRequest = {
  roles: v.record(v.pipe(v.string(), v.digits()), v.picklist(ROLES)),
  preparation: preparationSchema,
  holdout: v.optional(holdoutSchema(index)),
  leftOut: v.optional(v.nullable(rowSet)),
  seed: v.optional(seedSchema),
};

export function fitRequestOf(
  { roles, preparation, holdout, leftOut, seed }: FitChoices,
  columns: Named[],
) {
  return {
    roles: choicesByIndex(columns, roles),
    preparation,
    holdout: holdoutByIndex(columns, holdout),
    leftOut,
    seed,
  };
}

export function reductionOf(
  setup: Pick<
    Setup,
    'scores' | 'rotation' | 'namings' | 'diagnostics' | 'confidence' | 'composite' | 'keepFeatures'
  >,
  k: number,
) {
  const { scores, rotation, namings, diagnostics, confidence, composite, keepFeatures } = setup;
  const reduction = {
    k,
    scores,
    rotation,
    namings,
    diagnostics: diagnostics ? { confidence } : null,
    composite,
    keepFeatures,
  };
  return reduction satisfies Reduction;
}
