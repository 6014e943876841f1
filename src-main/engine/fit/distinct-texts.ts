import { groupName } from '#shared/table/columns/groups';
import { markerTest } from '#shared/table/parse/missing-markers';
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

/** Among words, these are answers of their own, as in a treatment of "none". */
const ALSO_WORDS = /^(?:none|nil|-)$/i;

export function gapTestOf({ blocks }: Table): (text: string) => boolean {
  const added = blocks[0].format.missingMarkers;
  const [isMarker, isAdded] = [
    markerTest(added),
    new Set(added.map((marker) => marker.toLowerCase())),
  ];
  return (text) =>
    text === '' || (ALSO_WORDS.test(text) ? isAdded.has(text.toLowerCase()) : isMarker(text));
}
