import { sumOf } from '#shared/numeric/matrix';
import type { Feed } from '#shared/prepare/feed';
import { ROW_USE } from '#shared/prepare/row-use';
import { rowsAboveFor } from '#shared/prepare/stages';
import { datingOf, timeOf } from '#shared/table/columns/dating';
import { infoNote, warningNote, type Note } from '#shared/table/note';
import { overBlocks, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { firstLabels, type Labelled } from './first-labels';
import { sharedMarks } from './row-uses';
import { fittedPositions } from './stats-of';

const LABELS_TRIED = 5;

/**
 * Readies a table for steps that look at the row above: each block learns the rows above it, and a
 * row that has too few complete ones there gets no scores.
 */
export async function withNeighbours(
  table: Table,
  feed: Feed,
  depth: number,
  work: Work,
): Promise<Feed> {
  if (depth === 0) return feed;
  if ((table.blocks[0].above?.rows ?? 0) < depth) await findRowsAbove(table, depth, work);
  const isComplete = new Uint8Array(table.rows);
  for await (const rows of fittedPositions(table, { ...feed, uses: null }, work))
    for (const row of rows) isComplete[row] = 1;
  const unscored = sharedMarks(table);
  for (let row = 0, run = 0; row < table.rows; row++) {
    unscored[row] = Number(isComplete[row] === 1 && run < depth);
    run = isComplete[row] ? run + 1 : 0;
  }
  return { ...feed, unscored };
}

async function findRowsAbove(table: Table, count: number, work: Work): Promise<void> {
  const columns = table.columns.length;
  const found = [new Float64Array(count * columns).fill(NaN)];
  for await (const last of overBlocks(table, work, 'measuring', 'lastRows', { count })) {
    // A block may have fewer rows than are needed.
    const above = found[found.length - 1].slice().copyWithin(0, last.length);
    above.set(last, above.length - last.length);
    found.push(above);
  }
  table.blocks.forEach((block, at) => (block.above = { rows: count, columns, values: found[at] }));
}

export function neighbourNotes({ unscored, uses }: Feed): Note[] {
  if (!unscored) return [];
  const offered = sumOf(
    uses ? unscored.filter((_, row) => uses[row] === ROW_USE.fitted) : unscored,
  );
  return [infoNote('noRowAbove', { count: sumOf(unscored), offered })];
}

/** Downloads often list the newest day first. Every change then has the wrong sign, and the wrong date. */
export function backwardsNotes({ table, labels }: Labelled, { stages }: Feed): Note[] {
  if (rowsAboveFor(stages) === 0) return [];
  return firstLabels({ table, labels: labels.slice(0, LABELS_TRIED) }).flatMap((cells, at) => {
    const [column, texts] = [table.columns[labels[at]], cells.filter(Boolean)];
    const dating = datingOf(column, texts);
    const times = dating ? texts.map((text) => timeOf(text, dating.form)) : [];
    const falls = times[0] > times[times.length - 1];
    return falls && !times.some((time, row) => time > times[row - 1])
      ? [warningNote('newestFirst', { column: column.name })]
      : [];
  });
}
