import { gapTest, groupName } from '#shared/table/columns/groups';
import { remembered } from '#engine/runtime/remembered';
import { overBlocks, type Table } from '#engine/runtime/table';

/** A column's distinct texts, in the order in which they come, and each row's index among them. */
export const distinctTexts = remembered(async (table: Table, work, column) => {
  const known = new Map<string, number>();
  const codes = new Int32Array(table.rows);
  let next = 0;
  for await (const [cells] of overBlocks(table, work, 'reading', 'texts', { columns: [column] })) {
    const { firstRow, rows } = table.blocks[next++];
    for (let row = 0; row < rows; row++) {
      const text = groupName(cells[row] ?? '');
      const code = (codes[firstRow + row] = known.get(text) ?? known.size);
      if (code === known.size) known.set(text, code);
    }
  }
  return { texts: [...known.keys()], codes };
});

export const gapTestOf = ({ blocks }: Table) => gapTest(blocks[0].format.missingMarkers);
