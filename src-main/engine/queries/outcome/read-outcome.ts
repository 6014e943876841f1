import type { OutcomeKind } from '#shared/diagnose/outcome/outcome-curve';
import { groupName } from '#shared/table/columns/groups';
import { isUsualMarker } from '#shared/table/parse/missing-markers';
import { gatherRows, gatherTexts } from '#engine/queries/gather/gather-rows';
import type { Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

const MOST_CODES = 10;
/** Among numbers these mark a gap, but they are also what classes are called. */
const CLASS_NAMES = /^(?:none|nil|nd|-+|\*+)$/i;

/** A label's cells in these rows, and an empty text for a gap. */
export async function namesIn(table: Table, positions: number[], column: number, work: Work) {
  const added = new Set(table.blocks[0].format.missingMarkers.map((word) => word.toLowerCase()));
  const isGap = (name: string) =>
    added.has(name.toLowerCase()) || (isUsualMarker(name) && !CLASS_NAMES.test(name));
  const texts = await gatherTexts(table, positions, column, work);
  return texts.map(groupName).map((name) => (isGap(name) ? '' : name));
}

/** Each row's number, or its class counted from 0. NaN where it has none. */
export async function readOutcome(
  table: Table,
  positions: number[],
  { column, kind: chosen }: { column: number; kind: OutcomeKind | null },
  work: Work,
): Promise<{ kind: OutcomeKind; values: Float64Array }> {
  const isText = table.columns[column].content === 'text';
  const feed = { columns: [column], stages: [], required: [], uses: null };
  const { values } = await gatherRows({ table, feed }, positions, work);
  const distinct = [...new Set(values)].filter((value) => !Number.isNaN(value));
  const areCodes = distinct.length <= MOST_CODES && distinct.every(Number.isInteger);
  const kind = chosen ?? (isText || areCodes ? 'classes' : 'number');
  if (kind === 'number') return { kind, values };

  // Words among numbers are classes too, as "4+" is after 1, 2 and 3.
  const names = isText || values.includes(NaN) ? await namesIn(table, positions, column, work) : [];
  const codes = new Map<string | number, number>();
  const codeOf = (value: number, row: number) => {
    const key = isText || Number.isNaN(value) ? names[row] : value;
    if (key !== '' && !codes.has(key)) codes.set(key, codes.size);
    return codes.get(key) ?? NaN;
  };
  return { kind, values: values.map(codeOf) };
}
