import type { Fit } from '#shared/decompose/fit';
import { percentKept } from '#shared/decompose/percent';
import { sumOf } from '#shared/numeric/matrix';
import type { Feed } from '#shared/prepare/feed';
import { isChosen, splitByUndoing, type FittedStage } from '#shared/prepare/stages';
import { stepPhrase } from '#shared/prepare/step-choice';
import type { Assignment } from '#shared/table/columns/assign-roles';
import { noteOn, type Note, type Remedy } from '#shared/table/note';
import { namesOf, overBlocks, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { rowNeeds, withGaps } from './row-needs';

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
  const columns = mostGapsFirst(table, features);
  if (columns.length === 0) return [];
  if (!feed.stages.every(isChosen)) {
    const all = { ...feed, uses: null };
    const empty = feed.anyOf ? table.rows - (await countFitted(table, all, work)) : 0;
    return fillNotes(table, features, empty);
  }
  if (rowsUsed === offered) return [];
  const filled = { ...feed, ...rowNeeds(table, features, true) };
  const fillingHelps = !filled.anyOf || (await countFitted(table, filled, work)) > rowsUsed;
  return [
    {
      code: 'rowsLeftOut',
      level: rowsUsed < 0.9 * offered ? 'warning' : 'info',
      params: { count: offered - rowsUsed, columns },
      remedy: fillingHelps ? FILL : undefined,
    },
  ];
}

async function countFitted(table: Table, feed: Feed, work: Work): Promise<number> {
  let count = 0;
  for await (const rows of overBlocks(table, work, 'measuring', 'fittedPositions', { feed }))
    count += rows.length;
  return count;
}

function fillNotes(table: Table, features: number[], empty: number): Note[] {
  const filledIn = (column: number) => table.rows - empty - table.profile.numbers.count[column];
  const filled = features.filter((column) => filledIn(column) > 0);
  const params = { count: sumOf(filled.map(filledIn)), columns: mostGapsFirst(table, filled) };
  const notes: Note[] = [
    { code: 'gapsFilled', level: 'info', params },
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
  { notes, setAside }: Assignment,
  needed: number[],
  constant: string[],
): Note[] {
  const [isSetAside, isConstantName] = [new Set(setAside), new Set(constant)];
  const isOtherwise = new Set(
    needed.filter(
      (column) => isSetAside.has(column) || isConstantName.has(table.columns[column].name),
    ),
  );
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
  const last = splitByUndoing(stages).lasting.filter(isChosen).slice(-1);
  return last.map((step) => ({
    code: 'rebuiltUnits',
    level: 'info',
    params: { step: [stepPhrase(step)] },
  }));
}
