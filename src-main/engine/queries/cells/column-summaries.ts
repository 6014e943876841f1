import type { ColumnSummary } from '#shared/table/column';
import { blockTexts } from '#engine/runtime/blocks/block';
import type { Table } from '#engine/runtime/table';
import { indexesIn } from './pages';

const ROWS_MEASURED = 30;

/** Chinese, Japanese and Korean characters are about twice as wide as others, and capitals a little wider. */
const widthOf = (text = '') =>
  text.replace(/[\u2e80-\uffff]/g, '..').length + (text.match(/[A-Z]/g)?.length ?? 0) / 3;

export function columnSummaries({ columns, blocks: [first] }: Table): ColumnSummary[] {
  const rows = indexesIn({ start: 0, count: ROWS_MEASURED }, first.rows);
  const texts = blockTexts(first, [...columns.keys()], { rows: new Set(rows) });
  return columns.map(({ reason, ...summary }, column) => {
    const { name } = summary;
    const characters = Math.max(widthOf(name), ...rows.map((row) => widthOf(texts[column][row])));
    return { ...summary, characters, isAnswer: reason === 'answers' };
  });
}
