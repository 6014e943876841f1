import { project, rebuildFrom, type Projection, type Rebuilding } from '#shared/decompose/project';
import type { Matrix } from '#shared/numeric/matrix';
import { withConstants, type Constant } from '#shared/prepare/constants';
import type { PreparedRows } from '#shared/prepare/feed';
import { withExtras, type ExtraColumns } from './reduced-rows';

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
