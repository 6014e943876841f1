import { rowOf, type Matrix } from '#shared/numeric/matrix';
import { picker } from '#shared/numeric/picker';
import { withRowsAbove, type Feed, type Place } from './feed';
import { ROW_USE } from './row-use';
import {
  isChosen,
  mixesFeatures,
  rowsAboveFor,
  runStages,
  stepOf,
  type FittedStage,
} from './stages';

/** A value that a step cannot take. Without a feature, it is the row as a whole. */
export interface OutsideStep {
  stage: number;
  row: number;
  cell: { feature: number; value: number } | null;
}

/**
 * The first in a block. A constant that no result depends on is passed over. A row that the user
 * left out only loses its scores and is listed as `spared`, unless the row below is made from it.
 */
export function outsideSteps(block: Matrix, feed: Feed, place: Place) {
  const { columns, stages, kept = columns.keys(), counted, uses } = feed;
  const matters = new Set(
    mixesFeatures(stages) ? columns.keys() : [...kept, ...(counted?.outputs ?? [])],
  );
  const depth = rowsAboveFor(stages);
  const spared: number[] = [];
  let after = picker()(
    withRowsAbove(block, place, depth),
    columns.map((column, input) => (matters.has(input) ? column : -1)),
  );
  for (const [stage, fitted] of stages.entries()) {
    const before = after;
    after = runStages([fitted], { ...before, values: before.values.slice() });
    if (!isChosen(fitted) || rowsAboveFor([fitted]) > 0) continue;
    for (let row = 0; row < block.rows; row++) {
      const cell = faultIn(rowOf(before, depth + row), rowOf(after, depth + row), fitted);
      if (cell === undefined) continue;
      const isSpared = depth === 0 && uses?.[place.firstRow + row] === ROW_USE.leftOut;
      if (!isSpared) return { first: { stage, row, cell } satisfies OutsideStep, spared };
      spared.push(place.firstRow + row);
    }
  }
  return { first: null, spared };
}

/** Undefined where there is none, and null where it is the whole row's. A gap is no fault. */
function faultIn(before: Float64Array, after: Float64Array, stage: FittedStage) {
  if (isAllFinite(after)) return undefined;
  const step = stepOf(stage);
  const isWhole = step.mixes !== 'nothing';
  if (isWhole && !isAllFinite(before)) return undefined;
  const feature = before.findIndex((value, at) =>
    isWhole
      ? (step.refuses?.(value, stage.options) ?? false)
      : Number.isFinite(value) && !Number.isFinite(after[at]),
  );
  if (feature >= 0) return { feature, value: before[feature] };
  return isWhole ? null : undefined;
}

function isAllFinite(values: Float64Array): boolean {
  for (let at = 0; at < values.length; at++) if (!Number.isFinite(values[at])) return false;
  return true;
}
