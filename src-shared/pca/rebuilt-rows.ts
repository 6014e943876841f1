import type { Matrix } from '../linalg/matrix';
import { withConstants, type Constant } from '../table/with-set-aside';
import { project, rebuildFrom, type Projection, type Rebuilding } from './project';
import { withExtras, type ExtraColumns } from './reduced-rows';
import type { PreparedRows } from './select';

export interface ModelRebuilding {
  rebuilding: Rebuilding;
  /** For rows that hold scores in place of the features. */
  toScores: Projection | null;
  constants: Constant[];
}

/** The numbers of the rebuilt table. */
export function rebuiltRows(
  rows: PreparedRows,
  uses: Uint8Array | null,
  { rebuilding, toScores, constants }: ModelRebuilding,
  extras: ExtraColumns,
): Matrix {
  const rebuilt = rebuildFrom(project(rows, toScores ?? rebuilding.projection), rebuilding);
  return withExtras(withConstants(rebuilt, constants), rows, uses, extras);
}
