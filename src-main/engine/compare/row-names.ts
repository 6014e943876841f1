import { groupName } from '../../../src-shared/table/groups';
import { blockTexts } from '../block';
import type { Analysis } from '../fit/analyse';
import { overBlocks } from '../table';
import { gatherTexts } from '../views/gather-rows';
import type { Work } from '../work';

const ROWS_TRIED = 200;
const LONGEST_NAME = 80;

/** Each label's cells in the first rows. */
function firstLabels({ table, labels }: Analysis): string[][] {
  const [block] = table.blocks;
  const rows = Array.from({ length: Math.min(block.rows, ROWS_TRIED) }, (_, row) => row);
  return blockTexts(block, labels, { rows: new Set(rows) }).map((texts) =>
    rows.map((row) => texts[row] ?? ''),
  );
}

/** The label that best tells the first rows apart. */
function namingLabel(analysis: Analysis): number | undefined {
  const counts = firstLabels(analysis).map((texts, at) =>
    analysis.table.columns[analysis.labels[at]].reason === 'rowNumber' ? 0 : new Set(texts).size,
  );
  return analysis.labels.at(counts.indexOf(counts.reduce((a, b) => Math.max(a, b), 0)));
}

/** The rows ascend. Without a label their names are empty. */
export async function namesOfRows(analysis: Analysis, rows: readonly number[], work: Work) {
  const label = namingLabel(analysis);
  if (label === undefined) return rows.map(() => '');
  const texts = await gatherTexts(analysis.table, rows, label, work);
  return texts.map((text) => text.trim().slice(0, LONGEST_NAME));
}

export async function rowNamed(analysis: Analysis, name: string, work: Work) {
  const [{ table }, label] = [analysis, namingLabel(analysis)];
  if (label === undefined) return null;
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
