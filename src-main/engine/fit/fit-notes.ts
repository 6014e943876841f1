import { percentKept } from '../../../src-shared/messages/percent';
import type { Note, Remedy } from '../../../src-shared/note';
import type { Model } from '../../../src-shared/pca/model';
import type { Preparation } from '../../../src-shared/pca/settings';
import { namesOf, type Table } from '../table';
import { withGaps } from './choose-selection';

const DOMINANT_SHARE = 0.9;
/** Variances closer together than this cannot push a real component below the rank's tolerance. */
const UNEVEN_VARIANCES = 1e4;
const STANDARDISE: Remedy = { label: 'standardise', preparation: { scale: 'standard' } };

export function mostGapsFirst(table: Table, features: number[]): string[] {
  const { count } = table.profile.numbers;
  return namesOf(
    table,
    withGaps(table, features).sort((a, b) => count[a] - count[b]),
  );
}

export function gapNotes(
  table: Table,
  features: number[],
  { offered, rowsUsed }: { offered: number; rowsUsed: number },
  { missing }: Preparation,
): Note[] {
  const columns = mostGapsFirst(table, features);
  if (columns.length === 0) return [];
  if (missing === 'mean') {
    const count = features.reduce(
      (sum, column) => sum + table.rows - table.profile.numbers.count[column],
      0,
    );
    return [{ code: 'gapsFilled', level: 'info', params: { count, columns } }];
  }
  if (rowsUsed === offered) return [];
  return [
    {
      code: 'rowsLeftOut',
      level: rowsUsed < 0.9 * offered ? 'warning' : 'info',
      params: { count: offered - rowsUsed, columns },
      remedy: { label: 'fillWithMean', preparation: { missing: 'mean' } },
    },
  ];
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
