import { nameIn } from '#shared/decompose/component-name';
import type { Basis } from '#shared/decompose/basis';
import { firstComponents } from '#shared/decompose/project';
import { ProblemError } from '#shared/messages/problem';
import { featurePositions } from '#shared/prepare/constants';
import type { Feed } from '#shared/prepare/feed';
import { rowsAboveFor } from '#shared/prepare/stages';
import { modelOf, neededInputs, type StoredModel } from '#shared/stored/model';
import { strayWordNotes } from '#shared/table/columns/cell-notes';
import { findColumns } from '#shared/table/columns/find-columns';
import { noteOn, type Note } from '#shared/table/note';
import type { Applied } from '#engine/fit/analysis';
import { checkSteps } from '#engine/fit/check-steps';
import { withCategories, withoutLevelGaps } from '#engine/fit/code-categories';
import { departuresFrom } from '#engine/fit/departures';
import { rebuiltUnitNotes } from '#engine/fit/fit-notes';
import { rowNeeds, stagesFor } from '#engine/fit/row-needs';
import { backwardsNotes, neighbourNotes, withNeighbours } from '#engine/fit/rows-above';
import { namesOf, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { cellNotes, otherUnitNotes } from './applied-notes';
import { labelsAsTrained } from './labels-as-trained';

export async function matchModel(stored: StoredModel, table: Table, work: Work): Promise<Applied> {
  const fit = modelOf(stored);
  const { pipeline, basis } = fit;
  const names = table.columns.map(({ name }) => name);
  const { holds, needed: all } = matchColumns(neededInputs(stored), basis, names);
  const needed = all.slice(0, all.length - (holds === 'features' ? pipeline.categories.length : 0));
  const text = needed.find(
    (column) =>
      table.columns[column].content === 'text' && table.profile.numbers.count[column] === 0,
  );
  if (text !== undefined) {
    const [{ params }] = strayWordNotes([text], table.columns, table.profile, table.numbering);
    throw new ProblemError('appliedWords', params);
  }

  const isFilled = holds === 'features' && pipeline.preparation.missing !== 'drop';
  let feed: Feed = {
    columns: needed,
    stages: [],
    ...rowNeeds(table, needed, isFilled),
    uses: null,
  };
  const notes: Note[] = [];
  if (holds === 'features') {
    feed.columns = findColumns(pipeline.inputs, names).map((column) => column ?? -1);
    const neighboured = await withNeighbours(table, feed, rowsAboveFor(pipeline.stages), work);
    const complete = await withoutLevelGaps(
      table,
      neighboured,
      all.slice(needed.length),
      isFilled,
      work,
    );
    const coded = await withCategories(
      table,
      complete.feed,
      pipeline.categories,
      all.slice(needed.length),
      work,
    );
    notes.push(...neighbourNotes(neighboured), ...complete.notes, ...coded.notes);
    feed = coded.feed;
    feed.stages = stagesFor(table, needed, pipeline.stages);
    feed.kept = featurePositions(pipeline);
    const departures = await departuresFrom(pipeline, table, feed, work);
    feed.counted = departures.counted;
    await checkSteps(table, feed, pipeline.inputs, work, { isApplied: true });
    notes.push(...otherUnitNotes(pipeline, table, needed), ...departures.notes);
  } else {
    const kind = basis.turn ? 'rotated' : basis.scores;
    notes.push({ code: 'appliedScores', level: 'info', params: { kind } });
  }

  const { labels, dropped, blank } = otherColumns(table, needed, [
    ...pipeline.inputs,
    ...stored.ignored,
  ]);
  notes.push(
    ...cellNotes(table, needed, isFilled ? pipeline.preparation.missing : 'drop'),
    ...backwardsNotes({ table, labels }, feed),
    ...noteOn(
      'appliedLabels',
      'info',
      namesOf(
        table,
        labels.filter((column) => !all.includes(column)),
      ),
    ),
    ...noteOn('appliedDropped', 'info', namesOf(table, dropped)),
    ...noteOn('appliedBlank', 'info', namesOf(table, blank)),
    ...rebuiltUnitNotes(pipeline.stages),
  );
  const withheld = { heldOut: 0, leftOut: 0 };
  const ordered = labelsAsTrained(table, labels, stored.labels);
  return { table, feed, fit, ...ordered, withheld, notes, holds, newRowQ: stored.newRowQ };
}

/** A column that the training table's export lacked is dropped here too. */
function otherColumns({ columns }: Table, needed: number[], unwanted: string[]) {
  const names = columns.map(({ name }) => name);
  const [isNeeded, isUnwanted] = [new Set(needed), new Set(findColumns(unwanted, names))];
  const found = { labels: [] as number[], dropped: [] as number[], blank: [] as number[] };
  columns.forEach(({ content, partOf }, column) => {
    if (isNeeded.has(column)) return;
    const isDropped = isUnwanted.has(column) || (partOf !== undefined && unwanted.includes(partOf));
    found[isDropped ? 'dropped' : content === 'empty' ? 'blank' : 'labels'].push(column);
  });
  return found;
}

function matchColumns(features: string[], basis: Basis, names: string[]) {
  const { k } = basis;
  const found = findColumns(features, names);
  const lacking = features.filter((_, at) => found[at] === undefined);
  if (lacking.length === 0) return { holds: 'features' as const, needed: found as number[] };
  const scores = findColumns(
    firstComponents(names.length + 1).map((j) => nameIn(basis, j)),
    names,
  );
  const count = scores.indexOf(undefined);
  if (count === 0 || lacking.length < features.length)
    throw new ProblemError('featuresLacking', {
      count: lacking.length,
      features: lacking,
      columns: names,
    });
  if (count !== k) throw new ProblemError('otherScores', { count, k });
  return { holds: 'scores' as const, needed: scores.slice(0, k) as number[] };
}
