import type { Progress } from '#shared/protocol/parts/replies';
import type { Column } from '#shared/table/column';
import type { Numbering } from '#shared/table/columns/cell-notes';
import type { Note } from '#shared/table/note';
import type { Profile } from '#shared/table/parse/profile';
import type { Block } from './blocks/block';
import type { ByteSource } from './blocks/byte-source';
import type { TaskInput, TaskName, TaskResult } from './tasks/tasks';
import type { Work } from './work';

/** `joined` is the path of a second table that was read with it. */
export type Origin = ({ path: string } | { text: string }) & { joined?: string };

/** A table that has been read once, and can be gone through again block by block. */
export interface Table {
  origin: Origin;
  source: ByteSource;
  rows: number;
  columns: Column[];
  blocks: Block[];
  profile: Profile;
  numbering: Numbering;
  notes: Note[];
  /** The file's own columns, where it was pivoted or transposed, and those that were left out. */
  file?: { columns: string[]; annotations: string[] };
}

const THREADED_BYTES = 6 * 2 ** 20;
const THREADED_SIDE = 400;

export const isWorthThreads = ({ size }: Pick<ByteSource, 'size'>): boolean =>
  size > THREADED_BYTES;

export function taskOptions({ source, rows, columns }: Table, { signal }: Work) {
  return {
    threaded: isWorthThreads(source) || Math.min(rows, columns.length) > THREADED_SIDE,
    signal,
  };
}

/** Runs a task for each item, reporting progress, and yields the results in order. */
export async function* pass<Name extends TaskName, Item>(
  table: Table,
  work: Work,
  stage: Progress['stage'],
  task: Name,
  items: readonly Item[],
  inputFor: (item: Item) => TaskInput<Name>,
  options = taskOptions(table, work),
): AsyncGenerator<TaskResult<Name>> {
  function* inputs() {
    for (const item of items) yield inputFor(item);
  }
  let done = 0;
  work.report(stage, 0);
  for await (const [result] of work.pool.map(task, inputs(), options)) {
    yield result;
    work.report(stage, ++done / items.length);
  }
}

/** A pass over every block, with the same input for each. */
export function overBlocks<Name extends TaskName>(
  table: Table,
  work: Work,
  stage: Progress['stage'],
  task: Name,
  input: Omit<TaskInput<Name>, 'block'>,
) {
  return pass(
    table,
    work,
    stage,
    task,
    table.blocks,
    (block) => ({ ...input, block }) as TaskInput<Name>,
  );
}

export function namesOf({ columns }: Table, indexes: readonly number[]): string[] {
  return indexes.map((index) => columns[index].name);
}
