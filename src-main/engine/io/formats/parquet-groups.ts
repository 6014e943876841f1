// Goes through a Parquet file's row groups. Threads decode the numbers, a few columns at a time.
import type { FileMetaData, RowGroup as StoredGroup, SchemaTree } from 'hyparquet';
import type { Reading } from '#engine/io/source/reading';
import { giveWay } from '#engine/runtime/blocks/job';
import { readChunks, type Page } from '#engine/runtime/parquet/read-chunks';
import { isWorthThreads } from '#engine/runtime/table';
import { holdsNumbers, holdsSingles, partsOfGroup, withTimes } from './parquet-columns';
import type { NumberPart, RowGroup } from './typed-blocks';

/** A column of the file, and its first place in the table. With a width it is a list that is spread. */
export interface Field {
  tree: SchemaTree;
  column: number;
  width: number;
}

const TASK_CELLS = 2 ** 19;
/** A larger chunk takes so much memory that only one is decoded at a time. */
const MOST_THREADED_CELLS = 2 ** 22;

/** The cells of some columns in a row group. They stay on this thread, where equal words are one. */
export async function cellsIn(
  { source, work }: Reading,
  metadata: FileMetaData,
  group: StoredGroup,
  trees: SchemaTree[],
): Promise<Page[]> {
  if (trees.length === 0) return [];
  await giveWay(work.signal);
  const part = partsOfGroup(metadata, group)(trees);
  const chunks = await readChunks(source, part.metadata, part.names);
  return chunks.map((pages, at) => withTimes(joined(pages), trees[at].element));
}

function joined(pages: Page[]): Page {
  if (pages.length === 1) return pages[0];
  const values: unknown[] = [];
  for (const page of pages) for (let at = 0; at < page.length; at++) values.push(page[at]);
  return values;
}

const columnsOf = ({ column, width }: Field) =>
  Array.from({ length: width || 1 }, (_, item) => column + item);

function batchesOf(fields: Field[], rows: number): Field[][] {
  const batches: Field[][] = [];
  let cells = Infinity;
  for (const field of fields) {
    if (cells >= TASK_CELLS) {
      batches.push([]);
      cells = 0;
    }
    batches[batches.length - 1].push(field);
    cells += rows * (field.width || 1);
  }
  return batches;
}

export async function* rowGroups(
  reading: Reading,
  metadata: FileMetaData,
  fields: Field[],
): AsyncGenerator<RowGroup> {
  const { source, work } = reading;
  const isNumeric = ({ tree, width }: Field) => width > 0 || holdsNumbers(tree);
  const numeric = fields.filter(isNumeric);
  const others = fields.filter((field) => !isNumeric(field));
  const groups = metadata.row_groups.map((group) => {
    const rows = Number(group.num_rows);
    return { group, rows, batches: batchesOf(numeric, rows) };
  });

  function* inputs() {
    for (const { group, batches } of groups) {
      const partOf = partsOfGroup(metadata, group);
      for (const batch of batches) {
        const trees = batch.map(({ tree }) => tree);
        const widths = batch.map(({ width }) => width);
        yield { source, ...partOf(trees), widths, isSingle: trees.every(holdsSingles) };
      }
    }
  }
  const widest = numeric.reduce((most, { width }) => Math.max(most, width), 1);
  const threaded =
    isWorthThreads({ size: 8 * Number(metadata.num_rows) * numeric.length * widest }) &&
    groups.every(({ rows }) => rows * widest <= MOST_THREADED_CELLS);
  const decoded = work.pool.map('decodeNumbers', inputs(), { threaded, signal: work.signal });

  const report = (rows: number) => work.report('unpacking', rows / Number(metadata.num_rows));
  let rowsDone = 0;
  for (const { group, rows, batches } of groups) {
    report(rowsDone);
    const trees = others.map(({ tree }) => tree);
    const cells = await cellsIn(reading, metadata, group, trees);
    const byColumn = new Map(others.map(({ column }, at) => [column, cells[at]]));
    async function* numbers(): AsyncGenerator<NumberPart> {
      for (const [at, batch] of batches.entries()) {
        const next = await decoded.next();
        if (next.done) return;
        const [{ texts, ...part }, { isSingle }] = next.value;
        const columns = Int32Array.from(batch.flatMap(columnsOf));
        for (const [place, odd] of texts) byColumn.set(columns[place], odd);
        report(rowsDone + (rows * (at + 1)) / batches.length);
        yield { ...part, columns, isSingle };
      }
    }
    yield { rows, numbers: numbers(), others: byColumn };
    rowsDone += rows;
  }
}
