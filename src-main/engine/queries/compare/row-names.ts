import { groupName } from '#shared/table/columns/groups';
import type { Analysis } from '#engine/fit/analysis';
import { firstLabels } from '#engine/fit/first-labels';
import { gatherTexts } from '#engine/queries/gather/gather-rows';
import { nameLabelOf } from '#engine/queries/gather/name-label';
import { overBlocks } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

const LONGEST_NAME = 80;

/** The rows ascend. Without a label their names are empty. */
export async function namesOfRows(analysis: Analysis, rows: readonly number[], work: Work) {
  const label = nameLabelOf(analysis);
  if (label === null) return rows.map(() => '');
  const texts = await gatherTexts(analysis.table, rows, label, work);
  return texts.map((text) => text.trim().slice(0, LONGEST_NAME));
}

export async function rowNamed(analysis: Analysis, name: string, work: Work) {
  const [{ table }, label] = [analysis, nameLabelOf(analysis)];
  if (label === null) return null;
  const folded = (text = '') => groupName(text).toLowerCase();
  const wanted = folded(name);
  let partly: number | null = null;
  let next = 0;
  for await (const [texts] of overBlocks(table, work, 'reading', 'texts', { columns: [label] })) {
    const { firstRow, rows } = table.blocks[next++];
    for (let row = 0; row < rows; row++) {
      const text = folded(texts[row]);
      if (text === wanted) return firstRow + row;
      if (partly === null && text.includes(wanted)) partly = firstRow + row;
    }
  }
  return partly;
}

/** Judged by the first rows, with a separator after each label. */
export function labelBytes(analysis: Analysis): number {
  return firstLabels(analysis).reduce(
    (sum, texts) => sum + Buffer.byteLength(texts.join('')) / texts.length + 1,
    0,
  );
}
