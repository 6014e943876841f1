import { ProblemError } from '#shared/messages/problem';
import { isConstant, rowCountOf, type ColumnStats } from '#shared/numeric/column-stats';
import type { Constant } from '#shared/prepare/constants';
import type { Feed } from '#shared/prepare/feed';
import { undoOutput } from '#shared/prepare/pipeline';
import type { Preparation } from '#shared/prepare/preparation';
import { isSpreadWorkable } from '#shared/prepare/scaling';
import {
  featuresAfter,
  learnsAnything,
  mixesFeatures,
  splitByUndoing,
  stagesOf,
  type FittedStage,
} from '#shared/prepare/stages';
import type { Feature } from '#shared/prepare/steps/feature';
import type { Assignment } from '#shared/table/columns/assign-roles';
import { namesOf, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { checkSteps } from './check-steps';
import { chooseInputs } from './choose-inputs';
import { learnStages } from './learn-stages';
import { measure } from './measure';
import { positionsIn, type Measures } from './measures';
import { rowNeeds, stagesFor } from './row-needs';

/** The rows through the stages, and the moments of all that may vary. */
export interface Measured {
  inputs: string[];
  /** The columns in which a gap or a stray word matters. */
  needed: number[];
  stages: FittedStage[];
  outputs: Feature[];
  /** Of the inputs, as they were read. */
  read: ColumnStats;
  candidates: Feed & { kept: number[] };
  measures: Measures;
}

export async function measureFeatures(
  table: Table,
  assigned: Assignment,
  { preparation, uses }: { preparation: Preparation; uses: Uint8Array | null },
  work: Work,
  earlier?: Measures,
): Promise<Measured> {
  const mixes = mixesFeatures(preparation.steps);
  const { columns, needed, read } = await chooseInputs(table, assigned, { mixes, uses }, work);
  const inputs = namesOf(table, columns);
  const needs = rowNeeds(table, needed, preparation.missing !== 'drop');

  const source = { columns, ...needs, uses, stages: [] };
  const stages = await learnStages(table, source, stagesOf(preparation), work);
  const outputs = featuresAfter(stages, inputs);
  const isNeeded = new Set(needed);
  const kept = [...outputs.keys()].filter((output) => mixes || isNeeded.has(columns[output]));
  const candidates = { ...source, stages: stagesFor(table, needed, stages), kept };

  const names = kept.map((output) => outputs[output].name);
  const measures = await measure(table, candidates, names, work, earlier);
  // Moments that are finite, over every row as it was, show that no value is outside a step.
  const isBorneOut =
    rowCountOf(measures.stats) === table.rows &&
    !learnsAnything(candidates.stages) &&
    measures.squares.every(Number.isFinite);
  if (!isBorneOut) await checkSteps(table, candidates, inputs, work);
  return { inputs, needed, stages, outputs, read, candidates, measures };
}

/** Parts the outputs into features, which vary in the fitted rows, and constants. */
export function sortOutputs(
  table: Table,
  { outputs, stages, read, candidates, measures }: Measured,
) {
  const { undone } = splitByUndoing(stages);
  const measured = positionsIn(
    measures,
    candidates.kept.map((output) => outputs[output].name),
  );
  const positionOf = new Map(candidates.kept.map((output, at) => [output, measured[at]]));
  const [kept, positions, constants]: [number[], number[], Constant[]] = [[], [], []];
  const onlyInFitted: string[] = [];

  outputs.forEach(({ name }, output) => {
    const position = positionOf.get(output);
    if (position !== undefined && !isConstant(measures.stats, position)) {
      if (!isSpreadWorkable(measures.stats, position))
        throw new ProblemError('extremeValues', { column: name });
      kept.push(output);
      positions.push(position);
      return;
    }
    if (position !== undefined || !isConstant(table.profile.numbers, candidates.columns[output]))
      onlyInFitted.push(name);
    const value =
      position === undefined
        ? read.min[output]
        : undoOutput(undone, output)(measures.stats.min[position]);
    constants.push({ name, position: output, value: Number.isFinite(value) ? value : null });
  });
  if (kept.length === 0) throw new ProblemError('onlyConstantColumns', { columns: onlyInFitted });
  return { kept, positions, constants, onlyInFitted };
}
