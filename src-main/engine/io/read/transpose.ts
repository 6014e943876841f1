import type { Layout } from '#shared/table/detect/evidence/layout';
import { GRID_SYNTAX, gridCell } from '#engine/io/formats/grid-text';
import { isWorthThreads } from '#engine/runtime/table';
import type { Reading } from './reading';
import type { Scan } from './scan-rows';

/** Each column past the margin as a line of text, led by its name where the table has a header. */
export async function* transposedLines(
  { source, work }: Reading,
  layout: Layout,
  { blocks }: Scan,
  margin: number,
): AsyncGenerator<string> {
  const columns = [...layout.names.keys()].slice(margin);
  // One piece for each block, since a string for each cell would take ten times the memory.
  const pieces = columns.map((column) =>
    layout.headerRow > 0 ? [gridCell(layout.names[column])] : [],
  );
  const inputs = blocks.map((block) => ({ block, columns, raggedAsEmpty: true }));
  const taskOptions = { threaded: isWorthThreads(source), signal: work.signal };
  for await (const [texts, { block }] of work.pool.map('texts', inputs, taskOptions)) {
    work.report('unpacking', block.end / source.size);
    texts.forEach((cells, column) => {
      const all = Array.from({ length: block.rows }, (_, row) => gridCell(cells[row]));
      pieces[column].push(all.join(GRID_SYNTAX.delimiter));
    });
  }
  for (const line of pieces) yield `${line.splice(0).join(GRID_SYNTAX.delimiter)}\n`;
}
