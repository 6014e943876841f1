// A joined table's cells lie in blocks of their own, beside the table's, so that it is not rewritten.
import { sharedCopy } from '#shared/numeric/matrix';
import type { Layout } from '#shared/table/detect/evidence/layout';
import { guessRoles } from '#shared/table/detect/guess-roles';
import { asLabel } from '#shared/table/detect/shape/reshaped-roles';
import { emptyProfile, mergeProfile } from '#shared/table/parse/profile';
import { isBlank } from '#shared/table/parse/records';
import { gridLine } from '#engine/io/formats/grid-text';
import { spool } from '#engine/io/source/spool';
import { sideBySide } from '#engine/runtime/blocks/block';
import { isWorthThreads, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** Adds columns to the table: in each row the cells of the sheet's row in `matches`, or none for -1. */
export async function addBeside(
  table: Omit<Table, 'origin'>,
  sheet: { cells: (string | undefined)[][]; layout: Layout },
  matches: Int32Array,
  work: Work,
): Promise<void> {
  const { cells, layout } = sheet;
  const { format } = layout;
  // One cell more, since a line with no separator would be passed over as blank.
  const gaps = format.delimiter.repeat(cells.length) + '\n';
  const ends = [0];
  function* texts() {
    for (const { firstRow, rows } of table.blocks) {
      const lines = Array.from(matches.subarray(firstRow, firstRow + rows), (row) => {
        const line = cells.map((column) => column[row] ?? '');
        return line.every(isBlank) ? gaps : gridLine(line);
      });
      const bytes = Buffer.from(lines.join(''));
      ends.push(ends[ends.length - 1] + bytes.length);
      yield bytes;
    }
  }
  const source = await spool(texts());
  const inputs = table.blocks.map(({ cached }, at) => ({
    block: { source, format, start: ends[at], end: ends[at + 1], cached: null },
    keep: cached !== null,
  }));
  const profile = emptyProfile(cells.length);
  const taskOptions = { threaded: isWorthThreads(source), signal: work.signal };
  let at = 0;
  for await (const [scanned, { block: beside }] of work.pool.map('scan', inputs, taskOptions)) {
    const block = table.blocks[at++];
    mergeProfile(profile, scanned.profile, block.firstLine);
    block.beside = beside;
    block.cached &&= scanned.cached && sharedCopy(sideBySide(block.cached, scanned.cached));
  }
  table.profile = widened(table.profile, profile, table.columns.length);
  table.columns = [...table.columns, ...guessRoles(layout, profile, {}).map(asLabel)];
}

/** Whatever a profile holds by column is made longer. What it holds of rows stays the table's. */
function widened<Part>(own: Part, added: Part, width: number): Part {
  if (own instanceof Float64Array)
    return Float64Array.from([...own, ...(added as Float64Array)]) as Part;
  if (own instanceof Map) {
    const moved = [...(added as Map<number, unknown>)].map(
      ([column, value]) => [column + width, value] as const,
    );
    return new Map([...(own as Map<number, unknown>), ...moved]) as Part;
  }
  if (!(own instanceof Object) || 'first' in own) return own;
  const parts = Object.entries(own as Record<string, unknown>).map(([name, part]) => [
    name,
    widened(part, (added as Record<string, unknown>)[name], width),
  ]);
  return Object.fromEntries(parts) as Part;
}
