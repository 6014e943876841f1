import type { OutcomeKind } from '#shared/diagnose/outcome/outcome-curve';
import { feedAsRead } from '#shared/prepare/feed';
import { areCodes } from '#shared/table/columns/groups';
import { distinctTexts, gapTestOf } from '#engine/fit/distinct-texts';
import { gatherRows } from '#engine/queries/gather/gather-rows';
import type { Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

/** A label's cells in these rows, and an empty text for a gap. */
export async function namesIn(table: Table, positions: number[], column: number, work: Work) {
  const [{ texts, codes }, isGap] = [await distinctTexts(table, work, column), gapTestOf(table)];
  const names = texts.map((text) => (isGap(text) ? '' : text));
  return positions.map((row) => names[codes[row]]);
}

/** Each row's number, or its class counted from 0. NaN where it has none. */
export async function readOutcome(
  table: Table,
  positions: number[],
  { column, kind: chosen }: { column: number; kind: OutcomeKind | null },
  work: Work,
): Promise<{ kind: OutcomeKind; values: Float64Array }> {
  const feed = feedAsRead([column]);
  const values =
    table.columns[column].content === 'text'
      ? new Float64Array(positions.length).fill(NaN)
      : (await gatherRows({ table, feed }, positions, work)).values;
  const kind = chosen ?? (areCodes(values) ? 'classes' : 'number');
  if (kind === 'number') return { kind, values };

  // Words among numbers are classes too, as "4 or more" is after 1, 2 and 3.
  const names = values.includes(NaN) ? await namesIn(table, positions, column, work) : [];
  const codes = new Map<string | number, number>();
  const codeOf = (value: number, row: number) => {
    const key = Number.isNaN(value) ? names[row] : value;
    if (key !== '' && !codes.has(key)) codes.set(key, codes.size);
    return codes.get(key) ?? NaN;
  };
  return { kind, values: values.map(codeOf) };
}
