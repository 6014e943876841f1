import type { Model } from '#shared/decompose/model';
import { percentKept } from '#shared/decompose/percent';
import type { Preparation } from '#shared/decompose/settings';
import { sumOf } from '#shared/numeric/matrix';
import type { Selection } from '#shared/prepare/feed';
import type { Note, Remedy } from '#shared/table/note';
import { namesOf, overBlocks, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { rowNeeds, withGaps } from './choose-selection';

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
  selection: Selection,
  { offered, rowsUsed }: { offered: number; rowsUsed: number },
  work: Work,
): Promise<Note[]> {
  const columns = mostGapsFirst(table, features);
  if (columns.length === 0) return [];
  if (selection.fill) {
    const all = { ...selection, uses: null };
    const empty = selection.anyOf ? table.rows - (await countFitted(table, all, work)) : 0;
    return fillNotes(table, features, empty);
  }
  if (rowsUsed === offered) return [];
  const filled = { ...selection, ...rowNeeds(table, features, true) };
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

async function countFitted(table: Table, selection: Selection, work: Work): Promise<number> {
  let count = 0;
  for await (const rows of overBlocks(table, work, 'measuring', 'fittedPositions', { selection }))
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

export function mayHideComponents({ spectrum, variance }: Model): boolean {
  const most = largest(variance);
  return (
    spectrum.rank < spectrum.eigenvalues.length &&
    variance.some((value) => value * UNEVEN_VARIANCES < most)
  );
}

export function unitNotes(
  { variance, spectrum }: Model,
  names: string[],
  { scale }: Preparation,
  standardisedRank: number,
): Note[] {
  const notes: Note[] = [];
  const most = largest(variance);
  const share = most / variance.reduce((sum, value) => sum + value);
  if (scale === 'none' && names.length > 1 && share > DOMINANT_SHARE) {
    const params = { column: names[variance.indexOf(most)], share: percentKept(share) };
    notes.push({ code: 'dominantFeature', level: 'warning', params, remedy: STANDARDISE });
  }
  if (standardisedRank > spectrum.rank) {
    const params = { count: standardisedRank - spectrum.rank };
    notes.push({ code: 'hiddenComponents', level: 'warning', params, remedy: STANDARDISE });
  }
  return notes;
}
