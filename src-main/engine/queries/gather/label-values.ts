import type { Replies } from '#shared/protocol/contract';
import { groupName } from '#shared/table/columns/groups';
import { overBlocks, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** A column with more values than this names rows, not groups. Later ones are not counted. */
const MOST_VALUES = 1000;

export async function labelValues(
  table: Table,
  column: number,
  work: Work,
): Promise<Replies['labelValues']> {
  const counts = new Map<string, number>();
  let next = 0;
  for await (const [texts] of overBlocks(table, work, 'reading', 'texts', { columns: [column] })) {
    const { rows } = table.blocks[next++];
    for (let row = 0; row < rows; row++) {
      const value = groupName(texts[row] ?? '');
      if (counts.has(value) || counts.size < MOST_VALUES)
        counts.set(value, (counts.get(value) ?? 0) + 1);
    }
  }
  return [...counts].map(([value, rows]) => ({ value, rows })).sort((a, b) => b.rows - a.rows);
}
