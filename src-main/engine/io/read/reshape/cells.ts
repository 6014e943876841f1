import type { Phrase } from '#shared/messages/say';
import type { Numbering } from '#shared/table/columns/cell-notes';
import { lineOfRow } from '#shared/table/parse/parse-block';
import { blockBytes, type Block } from '#engine/runtime/blocks/block';
import { isWorthThreads } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** The text of some columns, block by block. A ragged row has none, unless it is asked for. */
export async function* cellsOf(
  blocks: Block[],
  columns: number[],
  work: Work,
  raggedAsEmpty = true,
): AsyncGenerator<[(string | undefined)[][], Block]> {
  const inputs = blocks.map((block) => ({ block, columns, raggedAsEmpty }));
  const { source } = blocks[0];
  const taskOptions = { threaded: isWorthThreads(source), signal: work.signal };
  for await (const [texts, { block }] of work.pool.map('texts', inputs, taskOptions)) {
    work.report('unpacking', (blocks.indexOf(block) + 1) / blocks.length);
    yield [texts, block];
  }
}

/** Where these rows stand in the user's file. */
export function placesOf(rows: number[], blocks: Block[], { unit, offset }: Numbering): Phrase[] {
  return rows.map((row) => {
    const block = blocks.find(({ firstRow, rows }) => row < firstRow + rows) ?? blocks[0];
    const line = block.firstLine + lineOfRow(blockBytes(block), block.format, row - block.firstRow);
    return { key: 'common.place', params: { unit, at: String(line + offset) } };
  });
}
