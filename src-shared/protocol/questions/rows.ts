import * as v from 'valibot';
import type { Titles } from '#shared/decompose/component-name';
import type { Contributions } from '#shared/diagnose/outliers/contributions';
import type { OutlierLimits } from '#shared/diagnose/outliers/distances';
import type { Flagged, Outlier, Tallies } from '#shared/diagnose/outliers/outliers';
import type { Ellipse } from '#shared/diagnose/scores/ellipse';
import { MOST_CORNERS } from '#shared/numeric/outline';
import type { ReducedPage } from '#shared/protocol/parts/replies';
import {
  finite,
  index,
  k,
  MAX_PAGE_COLUMNS,
  page,
  properShare,
  question,
  reduction,
} from '#shared/protocol/parts/schemas';
import { MOST_GROUPS } from '#shared/table/columns/groups';
import type { LabelScale } from '#shared/table/columns/label-scale';
import type { RowSet } from '#shared/table/row-set';
import { colouring, scoring, type DrawnRows } from './reduce';

/** The most components that are drawn side by side. */
export const CLOUD_COMPONENTS = 6;

export const MOST_SCATTERED_ROWS = 5000;
/** More than any plot draws. */
export const MOST_TEXT_ROWS = 50_000;

export const ascendingRows = (most: number) =>
  v.pipe(
    v.array(index),
    v.maxLength(most),
    v.check((rows) => rows.every((row, at) => at === 0 || row > rows[at - 1])),
  );

const outline = v.pipe(
  v.array(v.strictObject({ x: finite, y: finite })),
  v.maxLength(MOST_CORNERS),
);

/** A plot's coordinates are the sums of `across` and of `up` times each score less its `origin`. */
const plane = v.pipe(
  v.array(v.strictObject({ component: index, origin: finite, across: finite, up: finite })),
  v.nonEmpty(),
  v.maxLength(CLOUD_COMPONENTS),
);
export type Plane = v.InferOutput<typeof plane>;

export const rowsQuestions = {
  /** Cells as typed, one array for each row. */
  rowTexts: question({
    rows: ascendingRows(MOST_TEXT_ROWS),
    columns: v.pipe(v.array(index), v.maxLength(MAX_PAGE_COLUMNS)),
  }),
  /** A page of the reduced table whose rows need not be neighbours. */
  reducedRowsAt: question({
    ...reduction,
    rows: ascendingRows(MOST_SCATTERED_ROWS),
    columns: page.columns,
  }),
  /** A column as places along an axis. */
  labelScale: question({ rows: ascendingRows(MOST_TEXT_ROWS), column: index }),
  /** On the first `count` components. With `isDense` it has as many rows as a single plot. */
  scoreCloud: question({
    ...scoring,
    ...colouring,
    count: v.pipe(k, v.maxValue(CLOUD_COMPONENTS)),
    isDense: v.boolean(),
  }),
  /** One for each named group of the label, or one for all rows; null where rows are too few. */
  ellipses: question({
    x: index,
    y: index,
    ...scoring,
    groups: v.nullable(
      v.strictObject({
        column: index,
        names: v.pipe(v.array(v.string()), v.maxLength(MOST_GROUPS)),
      }),
    ),
  }),
  /** `byRow` puts the row's number on the vertical axis. */
  rowsInScores: question({ ...scoring, plane, outline, byRow: v.boolean() }),
  rowsInDistances: question({ k, outline, byRow: v.boolean() }),
  outliers: question({ k, confidence: properShare }),
  /** Null for a row that has no scores. */
  contributions: question({ k, row: index }),
};

export interface ScoreCloud extends DrawnRows, Titles {
  /** One array for each of the first few components. */
  scores: Float64Array[];
  shares: number[];
}

export interface Outliers extends DrawnRows {
  t2: Float64Array;
  q: Float64Array;
  limits: OutlierLimits;
  /** Of all rows, drawn or not. */
  tallies: Tallies;
  /** The few that lie farthest beyond their limits, the worst first. */
  worst: Outlier[];
  /** Every outlier, in row order. */
  flagged: Flagged;
}

export interface RowsAnswers {
  rowTexts: string[][];
  reducedRowsAt: ReducedPage;
  labelScale: LabelScale;
  scoreCloud: ScoreCloud;
  ellipses: (Ellipse | null)[];
  rowsInScores: RowSet;
  rowsInDistances: RowSet;
  outliers: Outliers;
  contributions: (Contributions & { use: number }) | null;
}
