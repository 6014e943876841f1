import { addInto, zeros } from '#shared/numeric/matrix';
import type { Feed } from '#shared/prepare/feed';
import type { Gaps } from '#shared/protocol/questions/prepare';
import { overBlocks, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

const DRAWN_COLUMNS = 15;
const STRETCHES = 120;

/** The gaps in these columns. Only rows that are on offer to the fit count, but all are drawn. */
export async function gapsIn(
  table: Table,
  features: readonly number[],
  uses: Feed['uses'],
  work: Work,
): Promise<Gaps> {
  const { count } = table.profile.numbers;
  const columns = features
    .filter((column) => count[column] < table.rows)
    .sort((a, b) => count[a] - count[b]);
  const stretches = Math.min(STRETCHES, table.rows);
  const shares = zeros(Math.min(columns.length, DRAWN_COLUMNS), stretches);
  const [gaps, alone] = [new Float64Array(columns.length), new Float64Array(columns.length)];
  if (columns.length === 0) return { rows: 0, columns: [], shares };
  const picture = { columns: shares.rows, stretches, rows: table.rows };
  let rows = 0;
  const parts = overBlocks(table, work, 'measuring', 'gapCounts', { columns, uses, picture });
  for await (const part of parts) {
    rows += part.rows;
    addInto(gaps, part.gaps);
    addInto(alone, part.alone);
    addInto(shares.values, part.counts);
  }
  const start = (stretch: number) => Math.ceil((stretch * table.rows) / stretches);
  const lengthOf = (stretch: number) => start(stretch + 1) - start(stretch);
  return {
    rows,
    columns: columns.map((column, at) => ({ column, gaps: gaps[at], alone: alone[at] })),
    shares: { ...shares, values: shares.values.map((sum, at) => sum / lengthOf(at % stretches)) },
  };
}
