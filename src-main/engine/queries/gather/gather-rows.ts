import type { Projection } from '#shared/decompose/project';
import { zeros } from '#shared/numeric/matrix';
import { drawPositions, seededRandom } from '#shared/numeric/random';
import { widthOf, type PreparedRows } from '#shared/prepare/feed';
import { rowsAboveFor } from '#shared/prepare/stages';
import type { Analysis, Projected } from '#engine/fit/analysis';
import type { Block } from '#engine/runtime/blocks/block';
import { overBlocks, pass, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** So few are copied from the cache sooner than each block could be handed to a thread. */
const MOST_UNTHREADED_CELLS = 2 ** 20;

/** Deals ascending row positions out to the blocks, as positions within each. */
export function byBlock(
  { blocks }: Table,
  positions: readonly number[],
): { block: Block; rows: number[] }[] {
  let next = 0;
  return blocks.map((block) => {
    const rows = [];
    while (positions[next] < block.firstRow + block.rows)
      rows.push(positions[next++] - block.firstRow);
    return { block, rows };
  });
}

export const blocksWith = (table: Table, positions: readonly number[]) =>
  byBlock(table, positions).filter(({ rows }) => rows.length > 0);

/**
 * The features of these ascending rows as they enter the PCA, before centring; or their scores,
 * given a projection. A row with a gap is all NaN.
 */
export async function gatherRows(
  { table, feed }: Pick<Projected, 'table' | 'feed'>,
  positions: readonly number[],
  work: Work,
  projection?: Projection,
): Promise<PreparedRows> {
  const gathered = zeros(positions.length, projection?.weights.rows ?? widthOf(feed));
  const departures = zeros(positions.length, feed.counted?.outputs.length ?? 0);
  let row = 0;
  const wanted = blocksWith(table, positions);
  const isLight =
    positions.length * table.columns.length <= MOST_UNTHREADED_CELLS &&
    !projection &&
    rowsAboveFor(feed.stages) === 0 &&
    wanted.every(({ block }) => block.cached);
  const inputFor = (some: (typeof wanted)[number]) => ({ ...some, feed, projection });
  const options = isLight ? { threaded: false, signal: work.signal } : undefined;
  for await (const part of pass(table, work, 'measuring', 'gather', wanted, inputFor, options)) {
    gathered.values.set(part.values, row * gathered.columns);
    if (part.departures) departures.values.set(part.departures.values, row * departures.columns);
    row += part.rows;
  }
  return feed.counted ? { ...gathered, departures } : gathered;
}

/** These columns' cells as typed: one array for each of these ascending rows. */
export async function gatherCells(
  table: Table,
  positions: readonly number[],
  columns: number[],
  work: Work,
): Promise<string[][]> {
  if (columns.length === 0) return positions.map(() => []);
  const wanted = blocksWith(table, positions);
  const gathered: string[][] = [];
  let next = 0;
  const found = pass(table, work, 'reading', 'texts', wanted, ({ block, rows }) => ({
    block,
    columns,
    rows: new Set(rows),
  }));
  for await (const texts of found)
    for (const row of wanted[next++].rows) gathered.push(texts.map((column) => column[row] ?? ''));
  return gathered;
}

/** A column's cells in these ascending rows, as typed. */
export async function gatherTexts(
  table: Table,
  positions: readonly number[],
  column: number,
  work: Work,
): Promise<string[]> {
  return (await gatherCells(table, positions, [column], work)).flat();
}

/** Ascending positions of a seeded sample of the fitted rows: all of them, up to `size`. */
export async function sampleFitted(
  { table, feed, fit: { pipeline }, seed }: Analysis,
  size: number,
  work: Work,
): Promise<number[]> {
  const ranks = [...drawPositions(pipeline.rows, size, seededRandom(seed))];
  if (pipeline.rows === table.rows) return ranks;
  const positions: number[] = [];
  let before = 0;
  for await (const fitted of overBlocks(table, work, 'measuring', 'fittedPositions', {
    feed,
  })) {
    while (ranks[positions.length] < before + fitted.length)
      positions.push(fitted[ranks[positions.length] - before]);
    before += fitted.length;
  }
  return positions;
}
