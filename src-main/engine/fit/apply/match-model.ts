import { componentName } from '#shared/decompose/component-name';
import { firstComponents } from '#shared/decompose/project';
import { ProblemError } from '#shared/messages/problem';
import type { Selection } from '#shared/prepare/feed';
import type { Match } from '#shared/protocol/apply';
import type { SavedModel } from '#shared/stored/model';
import { strayWordNotes } from '#shared/table/columns/cell-notes';
import { findColumns } from '#shared/table/columns/find-columns';
import type { Note } from '#shared/table/note';
import { checkLogarithms, rowNeeds, withGaps } from '#engine/fit/choose-selection';
import { departuresFrom } from '#engine/fit/constants';
import { nameLabelOf } from '#engine/queries/gather/name-label';
import { namesOf, type Table } from '#engine/runtime/table';
import { cellNotes, noteOn, unitNotes } from './applied-notes';

/** Another table, seen through a model. Nothing is learned from its rows. */
export interface Applied extends SavedModel, Match {
  table: Table;
  /** Its columns are in the model's order. */
  selection: Selection;
}

export function matchModel(saved: SavedModel, table: Table): Applied {
  const { stored } = saved;
  const names = table.columns.map(({ name }) => name);
  const { holds, columns } = matchColumns(saved, names);
  const text = columns.find(
    (column) =>
      table.columns[column].content === 'text' && table.profile.numbers.count[column] === 0,
  );
  if (text !== undefined) {
    const [{ params }] = strayWordNotes([text], table.columns, table.profile, table.numbering);
    throw new ProblemError('appliedWords', params);
  }

  const log = holds === 'features' && stored.preparation.log;
  const constants = holds === 'features' ? stored.constants : [];
  const departures = departuresFrom(constants, table, stored.preparation);
  const read = [...columns, ...(departures.counted?.columns ?? [])];
  if (log) checkLogarithms(table, read, 'appliedLogOfNegative');
  const gaps = withGaps(table, columns);
  const fill =
    holds === 'features' && stored.fill && gaps.length > 0 ? Float64Array.from(stored.fill) : null;

  const isUsed = new Set(columns);
  const isUnwanted = new Set(
    findColumns([...stored.constants.map(({ name }) => name), ...stored.ignored], names),
  );
  const others = [...names.keys()].filter((column) => !isUsed.has(column));
  const isBlank = (column: number) => table.columns[column].content === 'empty';
  const wanted = others.filter((column) => !isUnwanted.has(column));
  const labels = wanted.filter((column) => !isBlank(column));

  const kind = stored.rotation ? 'rotated' : stored.scores;
  const notes: Note[] = [
    ...(holds === 'features'
      ? unitNotes(saved, table, columns)
      : [{ code: 'appliedScores', level: 'info', params: { kind } } as const]),
    ...departures.notes,
    ...cellNotes(table, columns, fill !== null),
    ...noteOn('appliedLabels', 'info', namesOf(table, labels)),
    ...noteOn(
      'appliedDropped',
      'info',
      namesOf(
        table,
        others.filter((column) => isUnwanted.has(column)),
      ),
    ),
    ...noteOn('appliedBlank', 'info', namesOf(table, wanted.filter(isBlank))),
  ];
  const needs = rowNeeds(table, columns, fill !== null);
  const selection = { columns, log, fill, ...needs, constants: departures.counted, uses: null };
  return {
    ...saved,
    table,
    holds,
    selection,
    labels,
    nameLabel: nameLabelOf({ table, labels }),
    notes,
  };
}

function matchColumns({ stored: { features }, scoring: { k } }: SavedModel, names: string[]) {
  const found = findColumns(features, names);
  const lacking = features.filter((_, at) => found[at] === undefined);
  if (lacking.length === 0) return { holds: 'features' as const, columns: found as number[] };

  const scores = findColumns(firstComponents(names.length + 1).map(componentName), names);
  const count = scores.indexOf(undefined);
  if (count === 0 || lacking.length < features.length)
    throw new ProblemError('featuresLacking', {
      count: lacking.length,
      features: lacking,
      columns: names,
    });
  if (count !== k) throw new ProblemError('otherScores', { count, k });
  return { holds: 'scores' as const, columns: scores.slice(0, k) as number[] };
}
