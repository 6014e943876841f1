// What a Parquet file's schema and metadata say of its columns, beyond what the library applies.
import type { ColumnChunk, FileMetaData, RowGroup, SchemaElement, SchemaTree } from 'hyparquet';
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
const elementsOf = ({ element, children }: SchemaTree): SchemaElement[] => [
  element.converted_type === 'INTERVAL' ? { ...element, converted_type: undefined } : element,
  ...children.flatMap(elementsOf),
];

/** Describes some columns of a row group as a file of their own, which is small enough to send. */
export function partsOfGroup({ version, schema }: FileMetaData, group: RowGroup) {
  const chunks = new Map<string | undefined, ColumnChunk[]>();
  for (const chunk of group.columns) {
    const name = chunk.meta_data?.path_in_schema[0];
    if (chunks.get(name)?.push(chunk) === undefined) chunks.set(name, [chunk]);
  }
  return (fields: SchemaTree[]) => {
    const names = fields.map(({ element }) => element.name);
    const metadata: FileMetaData = {
      version,
      schema: [{ ...schema[0], num_children: fields.length }, ...fields.flatMap(elementsOf)],
      num_rows: group.num_rows,
      row_groups: [{ ...group, columns: names.flatMap((name) => chunks.get(name) ?? []) }],
      metadata_length: 0,
    };
    return { metadata, names };
  };
}

/** Whether the library hands over each cell as a number. */
export function holdsNumbers({ element, children }: SchemaTree): boolean {
  const { type = '', converted_type: converted, logical_type: logical } = element;
  return (
    children.length === 0 &&
    element.repetition_type !== 'REPEATED' &&
    /^(?:FLOAT|DOUBLE|INT32|INT64)$/.test(type) &&
    [converted, logical?.type].every((mark) => !mark || /^(?:U?INT_|INTEGER|DECIMAL)/.test(mark))
  );
}

/** Whether its numbers, or those of its lists, fit in 32-bit floats. */
export const holdsSingles = ({ element, children }: SchemaTree): boolean =>
  children.length > 0
    ? holdsSingles(children[0])
    : element.type === 'FLOAT' && !element.converted_type;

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
