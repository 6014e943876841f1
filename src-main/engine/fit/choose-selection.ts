import type { Preparation } from '#shared/decompose/settings';
import { ProblemError } from '#shared/messages/problem';
import { emptyStats, meansOf, mergeStats, pickStats } from '#shared/numeric/column-stats';
import type { Selection } from '#shared/prepare/feed';
import { lineOfRow } from '#shared/table/parse/parse-block';
import { blockBytes, blockValues } from '#engine/runtime/blocks/block';
import { overBlocks, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

export function withGaps({ profile, rows }: Table, columns: readonly number[]): number[] {
  return columns.filter((column) => profile.numbers.count[column] < rows);
}

/** Which rows are left out for their gaps. Only where every feature has gaps can a row be empty. */
export function rowNeeds(
  table: Table,
  features: readonly number[],
  isFilled: boolean,
): Pick<Selection, 'required' | 'anyOf'> {
  const gaps = withGaps(table, features);
  if (!isFilled) return { required: gaps };
  return { required: [], anyOf: gaps.length === features.length ? gaps : undefined };
}

export async function chooseSelection(
  table: Table,
  columns: number[],
  { log, missing }: Preparation,
  uses: Uint8Array | null,
  work: Work,
): Promise<Selection> {
  if (log) checkLogarithms(table, columns);
  const needs = rowNeeds(table, columns, missing === 'mean');
  const selection: Selection = { columns, log, fill: null, ...needs, uses };
  if (missing === 'drop' || withGaps(table, columns).length === 0) return selection;
  if (!log && !uses)
    return { ...selection, fill: meansOf(pickStats(table.profile.numbers, columns)) };

  const stats = emptyStats(columns.length);
  for await (const part of overBlocks(table, work, 'measuring', 'stats', { selection })) {
    mergeStats(stats, part);
  }
  return { ...selection, fill: meansOf(stats) };
}

export function checkLogarithms(
  { profile, blocks, columns, numbering }: Table,
  features: number[],
  problem: 'logOfNegative' | 'appliedLogOfNegative' = 'logOfNegative',
): void {
  const column = features.find((feature) => profile.numbers.min[feature] <= -1);
  if (column === undefined) return;
  for (const block of blocks) {
    const { values, columns: width } = blockValues(block);
    for (let row = 0; row < block.rows; row++) {
      const value = values[row * width + column];
      if (!(value <= -1)) continue;
      const line =
        block.firstLine + lineOfRow(blockBytes(block), block.format, row) + numbering.offset;
      throw new ProblemError(problem, {
        column: columns[column].name,
        value: String(value),
        unit: numbering.unit,
        at: String(line),
      });
    }
  }
}
