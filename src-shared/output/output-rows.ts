// The numbers of an exported table: any original features, the scores or rebuilt features, the
// composite and its rank, the marks of withheld rows, and diagnostics.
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
import type { Mark } from './extra-names';
import type { Ranking } from './ranking';

/** All that a thread needs to make the numbers of some rows. */
export interface RowRecipe {
  /** The table's columns that come first, as they were read. −1 is one that it lacks. */
  originals: readonly number[];
  /** Gives the scores. With a rebuilding, they are centred ones. */
  projection: Projection;
  rebuilt: { rebuilding: Rebuilding; constants: readonly Constant[] } | null;
  marks: Mark[];
  diagnostics: { diagnosis: Diagnosis; limits: OutlierLimits } | null;
  /** The significant digits of what is computed, where a file has more for what must stay exact. */
  digits?: number;
}

/** What is known of some rows before their scores are. */
export interface GivenRows {
  prepared: PreparedRows;
  /** The values in the recipe's `originals`. */
  originals: Matrix;
  /** Null where all are fitted. */
  uses: Uint8Array | null;
  ranking: Pick<Ranking, 'scores' | 'ranks'> | null;
}

export function outputRows(given: GivenRows, recipe: RowRecipe): Matrix {
  const [{ prepared, originals, uses, ranking }, { rebuilt, marks, diagnostics, digits }] = [
    given,
    recipe,
  ];
  const scores = project(prepared, recipe.projection);
  const numbers = rebuilt
    ? withConstants(rebuildFrom(scores, rebuilt.rebuilding), rebuilt.constants)
    : scores;
  const added = originals.columns + (ranking ? 2 : 0) + marks.length + (diagnostics ? 3 : 0);
  if (added === 0) return numbers;

  const rounded = (value: number) => (digits ? Number(value.toPrecision(digits)) : value);
  const distances = diagnostics && distancesOf(prepared, diagnostics.diagnosis).values;
  const whole = zeros(numbers.rows, numbers.columns + added);
  for (let row = 0, original = 0, from = 0, at = 0; row < numbers.rows; row++) {
    for (let i = 0; i < originals.columns; i++) whole.values[at++] = originals.values[original++];
    for (let j = 0; j < numbers.columns; j++) whole.values[at++] = rounded(numbers.values[from++]);
    if (ranking) {
      whole.values[at++] = rounded(ranking.scores[row]);
      whole.values[at++] = ranking.ranks[row] || NaN;
    }
    const use = uses ? uses[row] : ROW_USE.fitted;
    for (const mark of marks) whole.values[at++] = Number(use === ROW_USE[mark]);
    if (!distances) continue;
    const [t2, q] = [distances[2 * row], distances[2 * row + 1]];
    whole.values[at++] = rounded(t2);
    whole.values[at++] = rounded(q);
    whole.values[at++] = Number.isNaN(t2)
      ? NaN
      : Number(isOutlier(t2, q, diagnostics.limits[judgedAs(use)]));
  }
  return whole;
}
