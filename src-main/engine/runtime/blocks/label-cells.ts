import { timeOf, type Dating } from '#shared/table/columns/dating';
import { gapTest, groupName } from '#shared/table/columns/groups';
import { blockTexts, blockValues, type Block } from './block';

export interface LabelReading {
  column: number;
  isNumeric: boolean;
  dating: Dating | null;
}

/**
 * For each label, its cells in these rows of the block: a number, a date's time, the text of
 * anything else, or null for a gap.
 */
export function labelCells(block: Block, labels: LabelReading[], rows: number[]) {
  const isGap = gapTest(block.format.missingMarkers);
  const columns = labels.map(({ column }) => column);
  const texts = blockTexts(block, columns, { rows: new Set(rows) });
  const numbers = labels.some(({ isNumeric }) => isNumeric) ? blockValues(block) : null;
  return labels.map(({ column, isNumeric, dating }, at) =>
    rows.map((row) => {
      const text = groupName(texts[at][row] ?? '');
      const number = isNumeric && numbers ? numbers.values[row * numbers.columns + column] : NaN;
      const value = dating ? timeOf(text, dating.form) : number;
      return Number.isNaN(value) ? (isGap(text) ? null : text) : value;
    }),
  );
}
