import { datingOf } from '#shared/table/columns/dating';
import { formsGroups } from '#shared/table/columns/groups';
import { scaleOfClasses, type LabelScale } from '#shared/table/columns/label-scale';
import type { Projected } from '#engine/fit/analysis';
import { gapTestOf } from '#engine/fit/distinct-texts';
import type { LabelReading } from '#engine/runtime/blocks/label-cells';
import { pass, type Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';
import { blocksWith } from './gather-rows';
import { LABELS_TRIED, sampledTexts } from './group-label';

function readingBy(table: Table, column: number, sample: string[]): LabelReading {
  const isGap = gapTestOf(table);
  const filled = sample.map((text) => text.trim()).filter((text) => !isGap(text));
  const dating = datingOf(table.columns[column], filled);
  return { column, dating, isNumeric: !dating && table.columns[column].content === 'numbers' };
}

/** Whether each of these columns holds dates, numbers or words. */
export const readingsOf = (table: Table, columns: number[]): LabelReading[] =>
  sampledTexts(table, columns).map((sample, at) => readingBy(table, columns[at], sample));

/** The labels of dates that are too many to be groups. */
export function timeLabelsOf({ table, labels }: Projected): number[] {
  const tried = labels.slice(0, LABELS_TRIED);
  const samples = sampledTexts(table, tried);
  return tried.filter(
    (column, at) => !formsGroups(samples[at]) && readingBy(table, column, samples[at]).dating,
  );
}

/** A column in these ascending rows. Words are classes in any case. */
export async function labelScale(
  table: Table,
  { rows, column, asClasses }: { rows: readonly number[]; column: number; asClasses?: boolean },
  work: Work,
): Promise<LabelScale> {
  const [{ name }, [label]] = [table.columns[column], readingsOf(table, [column])];
  const wanted = blocksWith(table, rows);
  const parts = [];
  for await (const part of pass(table, work, 'reading', 'labelCells', wanted, (some) => ({
    ...some,
    label,
  })))
    parts.push(part);
  const cells = parts.flat();
  if (!label.dating && (asClasses || !label.isNumeric)) return scaleOfClasses(name, cells);
  const values = Float64Array.from(cells, (cell) => (typeof cell === 'number' ? cell : NaN));
  return { name, values, ...(label.dating && { dating: label.dating }) };
}
