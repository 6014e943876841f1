import { hasWholeSpectrum } from '#shared/decompose/route';
import type { KChoice } from '#shared/decompose/settings';
import { ProblemError } from '#shared/messages/problem';
import { isConstant, type ColumnStats } from '#shared/numeric/column-stats';
import { levelFeatures, type Category } from '#shared/prepare/categories';
import type { Constant } from '#shared/prepare/constants';
import type { Feed } from '#shared/prepare/feed';
import { undoOutput } from '#shared/prepare/pipeline';
import type { Preparation } from '#shared/prepare/preparation';
import { isSpreadWorkable } from '#shared/prepare/scaling';
import {
  featuresAfter,
  learnsAnything,
  mixesFeatures,
  rowsAboveFor,
  splitByUndoing,
  stagesOf,
  type FittedStage,
} from '#shared/prepare/stages';
import type { Feature } from '#shared/prepare/steps/feature';
import type { Assignment } from '#shared/table/columns/assign-roles';
import type { Note } from '#shared/table/note';
import { namesOf, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { checkSteps } from './check-steps';
import { chooseInputs, sieveColumns } from './choose-inputs';
import { learnCategory, withCategories, withoutLevelGaps } from './code-categories';
import { learnStages } from './learn-stages';
import { measure } from './measure';
import { positionsIn, type Measures } from './measures';
import { rowNeeds, stagesFor } from './row-needs';
import { neighbourNotes, withNeighbours } from './rows-above';
import { columnsNamed } from './spelt-preparation';

/** The rows through the stages, and the moments of all that may vary. */
export interface Measured {
  inputs: string[];
  /** The columns in which a gap or a stray word matters. */
  needed: number[];
  /** The columns before and after each step that chooses among them. */
  sieved: number[][];
  stages: FittedStage[];
  categories: Category[];
  outputs: Feature[];
  /** Of the inputs, as they were read. */
  read: ColumnStats;
  candidates: Feed & { kept: number[] };
  measures: Measures;
  notes: Note[];
}

interface Measuring {
  preparation: Preparation;
  uses: Uint8Array | null;
  wanted: KChoice;
  needsSpectrum: boolean;
}

export async function measureFeatures(
  table: Table,
  assigned: Assignment,
  { preparation, uses, wanted: count, needsSpectrum }: Measuring,
  work: Work,
  earlier?: Measures,
): Promise<Measured> {
  const [wanted, isFilled] = [stagesOf(preparation), preparation.missing !== 'drop'];
  const mixes = mixesFeatures(wanted);
  const { sieved, notes } = await sieveColumns(table, assigned, { preparation, uses }, work);
  const offered = { all: sieved[sieved.length - 1], features: assigned.features };
  const { columns, needed, read } = await chooseInputs(table, offered, { mixes, uses }, work);
  const inputs = namesOf(table, columns);
  const coded = columnsNamed(table, preparation.categories);

  const numbers = { columns, ...rowNeeds(table, needed, isFilled), uses, stages: [] };
  const neighboured = await withNeighbours(table, numbers, rowsAboveFor(wanted), work);
  const complete = await withoutLevelGaps(table, neighboured, coded, isFilled, work);
  const categories: Category[] = [];
  for (const column of coded)
    categories.push(await learnCategory(table, complete.feed, column, work));
  const { feed: source, notes: levelNotes } = await withCategories(
    table,
    complete.feed,
    categories,
    coded,
    work,
  );
  const stages = await learnStages(table, { source, inputs, earlier: earlier?.feed }, wanted, work);
  notes.push(
    ...neighbourNotes(neighboured),
    ...complete.notes,
    ...levelNotes,
    ...stages.flatMap((stage) => stage.notes ?? []),
  );

  const outputs = [...featuresAfter(stages, inputs), ...levelFeatures(categories)];
  const isNeeded = new Set(needed);
  const kept = [...outputs.keys()].filter(
    (output) => mixes || output >= columns.length || isNeeded.has(columns[output]),
  );
  const candidates: Measured['candidates'] = {
    ...source,
    stages: stagesFor(table, needed, stages),
    kept,
  };
  const measures = await measure(
    table,
    { ...candidates },
    kept.map((output) => outputs[output].name),
    work,
    earlier,
    needsSpectrum && hasWholeSpectrum(table.rows, kept.length) ? undefined : count,
  );
  // Moments that are finite, over every row as it was, show that no value is outside a step.
  const isBorneOut =
    measures.stats.count.every((count) => count === table.rows) &&
    !learnsAnything(candidates.stages) &&
    measures.squares.every(Number.isFinite);
  if (!isBorneOut) {
    const { unscored, notes: spared } = await checkSteps(table, candidates, inputs, work);
    candidates.unscored = unscored;
    notes.push(...spared);
  }
  return { inputs, needed, sieved, stages, categories, outputs, read, candidates, measures, notes };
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
