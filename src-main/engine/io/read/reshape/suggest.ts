import type { Phrase } from '#shared/messages/say';
import { rowOf } from '#shared/numeric/matrix';
import { ask, firstFinding } from '#shared/table/detect/evidence/detector';
import { spectraInColumns } from '#shared/table/detect/shape/axis';
import { groupRow, isGroupName } from '#shared/table/detect/shape/group-row';
import { longTable } from '#shared/table/detect/shape/long-table';
import { partsOf } from '#shared/table/detect/shape/parts';
import { replicatesInColumns } from '#shared/table/detect/shape/replicates';
import type { TableShape } from '#shared/table/detect/shape/shape-detector';
import { warningNote } from '#shared/table/note';
import { wordCount } from '#shared/table/parse/profile';
import { excerpt } from '#shared/table/parse/sightings';
import { firstFew } from '#shared/table/reshape/first-few';
import type { Reading } from '#engine/io/source/reading';

const SAMPLES_IN_COLUMNS = [groupRow, spectraInColumns, replicatesInColumns];
/** Thousands of columns beside few rows are features. */
const MOST_SAMPLES = { always: 2000, perRow: 20 };
const CORNER = { rows: 4, columns: 4 };
/** Enough for the note's list, below any rows of groups. */
const FIRST_NAMES = 30;

/** Warns of a table that seems to need pivoting or transposing, and changes nothing. */
export function suggestReshaping({ options, preview, notes }: Reading, table: TableShape): void {
  const long = ask(longTable, table, options);
  if (long) {
    preview.reshaping = { ...preview.reshaping, long: long.pivot };
    return void notes.unshift(...(long.notes ?? []));
  }
  if (
    table.columns.length > Math.max(MOST_SAMPLES.always, MOST_SAMPLES.perRow * table.profile.rows)
  )
    return;
  const parts = partsOf(table);
  const found = firstFinding(SAMPLES_IN_COLUMNS, { ...table, ...parts }, options);
  if (!found || parts.namer === undefined) return;

  const { columns, profile, values } = table;
  const { namer, samples } = parts;
  const shown = [namer, ...samples.slice(0, CORNER.rows - 1)];
  const texts = table.textsOf(shown, FIRST_NAMES);
  preview.reshaping = {
    ...preview.reshaping,
    corner: texts.map((cells, at) =>
      [columns[shown[at]].name, ...cells.slice(0, CORNER.columns - 1)].map((cell) => excerpt(cell)),
    ),
  };
  const [names] = texts;
  const isGroups = (name: string, row: number) =>
    isGroupName(name) || samples.every((at) => Number.isNaN(rowOf(values, row)[at]));
  const groupRows = Math.max(
    0,
    names.findIndex((name, row) => !isGroups(name, row)),
  );
  const features = profile.rows - groupRows;
  const first = firstFew(
    names.slice(groupRows).map((name) => excerpt(name)),
    features,
  );
  const outcome: Phrase = {
    key: 'reshape.wouldGive',
    params: { rows: samples.length, features, first },
  };
  const remedy = { label: 'transpose', reading: { transpose: true } } as const;
  notes.unshift(warningNote(found.code, { ...found.params, outcome: [outcome] }, remedy));

  // The note tells of the groups. As stray words they would draw the advice to exclude each sample.
  for (const at of found.code === 'groupsInRow' ? samples : [])
    if (columns[at].content === 'numbers' && wordCount(profile, at) <= groupRows)
      profile.words.delete(at);
}
