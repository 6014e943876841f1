import { addInto, sumOf, zeros } from '#shared/numeric/matrix';
import type { Gaps } from '#shared/protocol/questions/prepare';
import type { Analysis } from '#engine/fit/analysis';
import { rowsWithoutLevel } from '#engine/fit/code-categories';
import { columnsNamed } from '#engine/fit/spelt-preparation';
import { overBlocks } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

const DRAWN_COLUMNS = 15;
const STRETCHES = 120;

/**
 * The gaps in the features and the categories. Only rows that are on offer to the fit count, but all
 * are drawn.
 */
export async function gapsIn({ table, feed, fit }: Analysis, work: Work): Promise<Gaps> {
  const counts = new Map<number, number>();
  for (const column of feed.columns)
    if (table.columns[column].canBeFeature)
      counts.set(column, table.rows - table.profile.numbers.count[column]);
  const lacking = new Map<number, Uint8Array>();
  for (const column of columnsNamed(table, fit.pipeline.preparation.categories)) {
    const marks = await rowsWithoutLevel(table, column, work);
    lacking.set(column, marks);
    counts.set(column, sumOf(marks));
  }
  const columns = [...counts]
    .filter(([, count]) => count > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([column]) => column);
  const stretches = Math.min(STRETCHES, table.rows);
  const shares = zeros(Math.min(columns.length, DRAWN_COLUMNS), stretches);
  const [gaps, alone] = [new Float64Array(columns.length), new Float64Array(columns.length)];
  if (columns.length === 0) return { rows: 0, columns: [], shares };
  const picture = { columns: shares.rows, stretches, rows: table.rows };
  let rows = 0;
  const unlevelled = columns.map((column) => lacking.get(column));
  const parts = overBlocks(table, work, 'measuring', 'gapCounts', {
    columns,
    unlevelled,
    uses: feed.uses,
    picture,
  });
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
