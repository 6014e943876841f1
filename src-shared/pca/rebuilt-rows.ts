import type { Matrix } from '../linalg/matrix';
import { withConstants, type Constant } from '../table/with-set-aside';
import { project, rebuildFrom, type Projection, type Rebuilding } from './project';
import { withExtras, type ExtraColumns } from './reduced-rows';

export interface ModelRebuilding {
  rebuilding: Rebuilding;
  /** For rows that hold scores in place of the features. */
  toScores: Projection | null;
  constants: Constant[];
}

/** The numbers of the table that a saved model rebuilds from other rows. */
export function rebuiltRows(
  rows: Matrix,
  { rebuilding, toScores, constants }: ModelRebuilding,
  extras: ExtraColumns,
): Matrix {
  const rebuilt = rebuildFrom(project(rows, toScores ?? rebuilding.projection), rebuilding);
  return withExtras(withConstants(rebuilt, constants), rows, null, extras);
}
