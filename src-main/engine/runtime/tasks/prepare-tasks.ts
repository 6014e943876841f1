import { rowOf, zeros } from '#shared/numeric/matrix';
import type { Feed } from '#shared/prepare/feed';
import { ROW_USE } from '#shared/prepare/row-use';
import { blockValues, type Block } from '#engine/runtime/blocks/block';

interface GapsWanted {
  block: Block;
  columns: number[];
  /** For each of them that is a category: 1 for each row of the table that has no level. */
  unlevelled: (Uint8Array | undefined)[];
  uses: Feed['uses'];
  /** The picture has the first so many columns, and cuts the table's rows into stretches. */
  picture: { columns: number; stretches: number; rows: number };
}

export const prepareTasks = {
  gapCounts({ block, columns, unlevelled, uses, picture }: GapsWanted) {
    const values = blockValues(block);
    const [gaps, alone] = [new Float64Array(columns.length), new Float64Array(columns.length)];
    const counts = zeros(picture.columns, picture.stretches);
    let rows = 0;
    for (let row = 0; row < block.rows; row++) {
      const [cells, place] = [rowOf(values, row), block.firstRow + row];
      const isOffered = !uses || uses[place] === ROW_USE.fitted;
      const stretch = Math.floor((place * picture.stretches) / picture.rows);
      let [found, last] = [0, 0];
      for (let at = 0; at < columns.length; at++) {
        const isGap = unlevelled[at]?.[place] ?? Number.isNaN(cells[columns[at]]);
        if (!isGap) continue;
        if (at < picture.columns) counts.values[at * picture.stretches + stretch]++;
        if (isOffered) [found, last, gaps[at]] = [found + 1, at, gaps[at] + 1];
      }
      if (found > 0) rows++;
      if (found === 1) alone[last]++;
    }
    return { rows, gaps, alone, counts: counts.values };
  },
};
