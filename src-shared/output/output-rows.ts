// The numbers of an exported table: scores or rebuilt features, then the marks of withheld rows, then diagnostics.
import { project, type Projection } from '#shared/decompose/project';
import { rebuildFrom, type Rebuilding } from '#shared/decompose/rebuild';
import {
  distancesOf,
  isOutlier,
  type Diagnosis,
  type OutlierLimits,
} from '#shared/diagnose/outliers/distances';
import { judgedAs } from '#shared/diagnose/outliers/outliers';
import { zeros, type Matrix } from '#shared/numeric/matrix';
import { withConstants, type Constant } from '#shared/prepare/constants';
import type { PreparedRows } from '#shared/prepare/feed';
import { ROW_USE } from '#shared/prepare/row-use';
import { extraNames, type Mark } from './extra-names';

export interface ExtraColumns {
  marks: Mark[];
  diagnostics: { diagnosis: Diagnosis; limits: OutlierLimits } | null;
}

/** `uses` holds the use of each of these rows, or is null where all are fitted. */
function withExtras(
  numbers: Matrix,
  rows: PreparedRows,
  uses: Uint8Array | null,
  { marks, diagnostics }: ExtraColumns,
): Matrix {
  const width = numbers.columns + extraNames(marks, diagnostics !== null).length;
  if (width === numbers.columns) return numbers;
  const distances = diagnostics && distancesOf(rows, diagnostics.diagnosis).values;
  const whole = zeros(numbers.rows, width);
  for (let row = 0, from = 0, at = 0; row < numbers.rows; row++) {
    for (let j = 0; j < numbers.columns; j++) whole.values[at++] = numbers.values[from++];
    const use = uses ? uses[row] : ROW_USE.fitted;
    for (const mark of marks) whole.values[at++] = Number(use === ROW_USE[mark]);
    if (!distances) continue;
    const limits = diagnostics.limits[judgedAs(use)];
    const t2 = (whole.values[at++] = distances[2 * row]);
    const q = (whole.values[at++] = distances[2 * row + 1]);
    whole.values[at++] = Number.isNaN(t2) ? NaN : Number(isOutlier(t2, q, limits));
  }
  return whole;
}

/** All that a thread needs to make the numbers of some rows. */
export interface RowRecipe {
  /** Gives the scores. With a rebuilding, they are centred ones. */
  projection: Projection;
  rebuilt: { rebuilding: Rebuilding; constants: readonly Constant[] } | null;
  extras: ExtraColumns;
}

export function outputRows(
  rows: PreparedRows,
  uses: Uint8Array | null,
  { projection, rebuilt, extras }: RowRecipe,
): Matrix {
  const scores = project(rows, projection);
  const numbers = rebuilt
    ? withConstants(rebuildFrom(scores, rebuilt.rebuilding), rebuilt.constants)
    : scores;
  return withExtras(numbers, rows, uses, extras);
}
