// What a Parquet file's schema and metadata say of its columns, beyond what the library applies.
import type { FileMetaData, SchemaElement, SchemaTree } from 'hyparquet';
import * as v from 'valibot';
import { durationText } from './grid-text';

const TICKS_PER_MILLISECOND = { MILLIS: 1, MICROS: 1e3, NANOS: 1e6 };

const pandasSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ index_columns: v.array(v.unknown()) }),
);

/** The names of the columns in which pandas stored its row index. */
export function pandasIndex({ key_value_metadata: pairs }: FileMetaData): unknown[] {
  const pandas = v.safeParse(pandasSchema, pairs?.find(({ key }) => key === 'pandas')?.value);
  return pandas.success ? pandas.output.index_columns : [];
}

/** The library refuses an interval, but hands over the bytes of a column that has no such mark. */
export const withoutIntervals = (metadata: FileMetaData): FileMetaData => ({
  ...metadata,
  schema: metadata.schema.map((element) =>
    element.converted_type === 'INTERVAL' ? { ...element, converted_type: undefined } : element,
  ),
});

/** In ISO 8601, because months and days have no one length. */
function intervalText({ buffer, byteOffset, length }: Uint8Array): string {
  const view = new DataView(buffer, byteOffset, length);
  const [months, days, ms] = [0, 4, 8].map((at) => view.getUint32(at, true));
  return `P${months}M${days}DT${ms / 1000}S`;
}

function timeUnit({ logical_type: logical, converted_type: converted }: SchemaElement) {
  if (logical?.type === 'TIME') return logical.unit;
  if (converted === 'TIME_MILLIS') return 'MILLIS';
  return converted === 'TIME_MICROS' ? 'MICROS' : undefined;
}

/** The library leaves a time of day as a count of ticks, which would pass for a feature. */
export function withTimes(values: ArrayLike<unknown>, element: SchemaElement): ArrayLike<unknown> {
  const each = (text: (value: unknown) => string) =>
    Array.from(values, (value) => (value === null || value === undefined ? null : text(value)));
  if (element.converted_type === 'INTERVAL')
    return each((bytes) => intervalText(bytes as Uint8Array));
  const unit = timeUnit(element);
  return unit ? each((ticks) => durationText(Number(ticks) / TICKS_PER_MILLISECOND[unit])) : values;
}

/** Whether the schema leaves it open that each cell is a list of numbers. */
export function mayListNumbers({ element, children }: SchemaTree, isList = false): boolean {
  const repeats = isList || element.repetition_type === 'REPEATED';
  if (children.length > 0) return children.length === 1 && mayListNumbers(children[0], repeats);
  return repeats && element.type !== 'BYTE_ARRAY' && !timeUnit(element);
}

const isNumberOrGap = (value: unknown) =>
  ['number', 'bigint', 'undefined'].includes(typeof value) || value === null;

/** Adds the length of each list. A cell that is no list of numbers counts as one of length 0. */
export function addLengths(lengths: Set<number>, cells: ArrayLike<unknown>): void {
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    if (cell !== null && cell !== undefined)
      lengths.add(Array.isArray(cell) && cell.every(isNumberOrGap) ? cell.length : 0);
  }
}
