import type { Fit } from '#shared/decompose/fit';
import { percentKept } from '#shared/decompose/percent';
import { sumOf } from '#shared/numeric/matrix';
import type { Feed } from '#shared/prepare/feed';
import type { Preparation } from '#shared/prepare/preparation';
import { isChosen, splitByUndoing, type FittedStage } from '#shared/prepare/stages';
import { stepPhrase } from '#shared/prepare/step-text';
import type { Assignment } from '#shared/table/columns/assign-roles';
import { infoNote, noteOn, type Note, type Remedy } from '#shared/table/note';
import { namesOf, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { rowNeeds, withGaps } from './row-needs';
import { countFitted } from './stats-of';

const DOMINANT_SHARE = 0.9;
/** Variances closer together than this cannot push a real component below the rank's tolerance. */
const UNEVEN_VARIANCES = 1e4;
const FILL: Remedy = { label: 'fillWithMean', preparation: { missing: 'mean' } };
const STANDARDISE: Remedy = { label: 'standardise', preparation: { scale: 'standard' } };

export function mostGapsFirst(table: Table, features: number[]): string[] {
  const { count } = table.profile.numbers;
  return namesOf(
    table,
    withGaps(table, features).sort((a, b) => count[a] - count[b]),
  );
}

export async function gapNotes(
  table: Table,
  features: number[],
  feed: Feed,
  { offered, rowsUsed }: { offered: number; rowsUsed: number },
  work: Work,
): Promise<Note[]> {
  if (withGaps(table, features).length === 0) return [];
  // Rows that lack scores for other reasons have notes of their own.
  const numbers = { ...feed, unscored: undefined };
  const complete = feed.unscored ? await countFitted(table, numbers, work) : rowsUsed;
  const filled = { ...numbers, ...rowNeeds(table, features, true) };
  const empty = filled.anyOf
    ? table.rows - (await countFitted(table, { ...filled, uses: null }, work))
    : 0;
  // A row with no values at all is no fault of any one column.
  const gapsIn = (column: number) => table.rows - empty - table.profile.numbers.count[column];
  const gapped = features.filter((column) => gapsIn(column) > 0);
  const columns = mostGapsFirst(table, gapped.length > 0 ? gapped : features);
  const filling = feed.stages.find((stage) => !isChosen(stage));
  const notes: Note[] = !filling
    ? [
        {
          code: 'rowsLeftOut',
          level: complete < 0.9 * offered ? 'warning' : 'info',
          params: { count: offered - complete, columns },
          remedy: gapped.length > 0 ? FILL : undefined,
        },
      ]
    : [
        {
          code: 'gapsFilled',
          level: 'info',
          params: { count: sumOf(gapped.map(gapsIn)), columns, how: filling.name },
        },
        { code: 'emptyRowsNotFilled', level: 'info', params: { count: empty } },
      ];
  return notes.filter(({ params }) => params.count !== 0);
}

const largest = (values: Float64Array) => values.reduce((most, value) => Math.max(most, value));

export function mayHideComponents({ pipeline: { variance }, decomposition }: Fit): boolean {
  const most = largest(variance);
  return (
    decomposition.maxK < decomposition.eigenvalues.length &&
    variance.some((value) => value * UNEVEN_VARIANCES < most)
  );
}

/** `standardisedK` is how many components can be resolved once the features are standardised. */
export function unitNotes({ pipeline, decomposition }: Fit, standardisedK: number): Note[] {
  const { variance, features, preparation } = pipeline;
  const notes: Note[] = [];
  const most = largest(variance);
  const share = most / sumOf(variance);
  if (preparation.scale === 'none' && features.length > 1 && share > DOMINANT_SHARE) {
    const params = { column: features[variance.indexOf(most)].name, share: percentKept(share) };
    notes.push({ code: 'dominantFeature', level: 'warning', params, remedy: STANDARDISE });
  }
  if (standardisedK > decomposition.maxK) {
    const params = { count: standardisedK - decomposition.maxK };
    notes.push({ code: 'hiddenComponents', level: 'warning', params, remedy: STANDARDISE });
  }
  return notes;
}

/** The notes on roles, but for the columns that the fit has treated otherwise than they say. */
export function roleNotes(
  table: Table,
  { notes, features, setAside }: Assignment,
  needed: number[],
  constant: string[],
): Note[] {
  const [isNeeded, isConstantName] = [new Set(needed), new Set(constant)];
  const isOtherwise = new Set([
    ...setAside.filter((column) => isNeeded.has(column)),
    ...features.filter((column) => isConstantName.has(table.columns[column].name)),
  ]);
  return notes.flatMap((note) => {
    if (!note.remedy || !('columns' in note.remedy)) return note;
    const columns = note.remedy.columns.filter((column) => !isOtherwise.has(column));
    const remedy = { ...note.remedy, columns };
    return noteOn(note.code, note.level, namesOf(table, columns)).map((said) => ({
      ...said,
      remedy,
    }));
  });
}

export function rebuiltUnitNotes(stages: FittedStage[]): Note[] {
  const { last } = splitByUndoing(stages);
  return last ? [infoNote('rebuiltUnits', { step: [stepPhrase(last)] })] : [];
}

/** About the columns that a step is kept to, but that are no features. */
export function idleColumnNotes({ steps }: Preparation, inputs: string[]): Note[] {
  const isInput = new Set(inputs);
  const named = new Set(steps.flatMap(({ columns = [] }) => columns));
  return noteOn(
    'stepColumnsIdle',
    'warning',
    [...named].filter((name) => !isInput.has(name)),
  );
}
