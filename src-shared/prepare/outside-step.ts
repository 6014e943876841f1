import { rowOf, type Matrix } from '#shared/numeric/matrix';
import { picker } from '#shared/numeric/picker';
import type { Feed } from './feed';
import { mixesFeatures, runStages } from './stages';

/** A value that a step cannot take. Without a feature, it is the row as a whole. */
export interface OutsideStep {
  stage: number;
  row: number;
  cell: { feature: number; value: number } | null;
}

/** The first in a block. A constant that no result depends on is spared. */
export function firstOutsideStep(block: Matrix, feed: Feed): OutsideStep | null {
  const { columns, stages, kept = columns.keys(), counted } = feed;
  const matters = new Set(
    mixesFeatures(stages) ? columns.keys() : [...kept, ...(counted?.outputs ?? [])],
  );
  let after = picker()(
    block,
    columns.map((column, input) => (matters.has(input) ? column : -1)),
  );
  for (const [stage, fitted] of stages.entries()) {
    const before = after;
    after = runStages([fitted], { ...before, values: before.values.slice() });
    for (let at = 0; at < after.values.length; at++) {
      if (Number.isFinite(after.values[at])) continue;
      const [row, feature] = [Math.floor(at / after.columns), at % after.columns];
      if (!mixesFeatures([fitted])) {
        const value = before.values[at];
        if (Number.isFinite(value)) return { stage, row, cell: { feature, value } };
      } else if (rowOf(before, row).every(Number.isFinite)) return { stage, row, cell: null };
      else at += after.columns - 1 - feature;
    }
  }
  return null;
}
