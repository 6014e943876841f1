import { parquetMetadataAsync, parquetSchema, type FileMetaData, type SchemaTree } from 'hyparquet';
import { ProblemError } from '#shared/messages/problem';
import { sumOf } from '#shared/numeric/matrix';
import { tidyName } from '#shared/table/column-names';
import { LIMITS } from '#shared/table/limits';
import { checkHeldWhole } from '#engine/io/source/check-held-whole';
import type { Reading, TypedTable } from '#engine/io/source/reading';
import { asFile } from '#engine/runtime/parquet/read-chunks';
import { checkColumns, declarations, headerLine, type Variable } from './dataset';
import { addLengths, holdsNumbers, mayListNumbers, pandasIndex } from './parquet-columns';
import { cellsIn, rowGroups } from './parquet-groups';
import { typedBlocks } from './typed-blocks';

/** One row group at a time. A list of numbers that always has one length is spread over columns. */
export async function readParquet(reading: Reading): Promise<void> {
  const { source, work } = reading;
  const metadata = await parquetMetadataAsync(asFile(source));
  const fields = parquetSchema(metadata).children;
  const names = new Set(fields.map(({ element }) => element.name));
  checkColumns(fields.length);
  if (isTooLarge(metadata, fields.length))
    throw new ProblemError('rowGroupTooLarge', { limit: LIMITS.cellsHeldWhole });
  if (names.size < fields.length) throw new Error('two columns have one name');

  const lists = fields.filter((field) => mayListNumbers(field));
  const lengths = await listLengths(reading, metadata, lists);
  const partsOf = (field: SchemaTree) =>
    Array.from({ length: lengths.get(field) ?? 0 }, (_, at) => `${field.element.name}_${at + 1}`);
  const columns = fields.reduce((sum, field) => sum + (lengths.get(field) || 1), 0);
  const isTooWide = columns > LIMITS.columns || isTooLarge(metadata, columns);
  // A list stays whole where its items would pass a limit, or take the name of another column.
  const widths = fields.map((field) =>
    isTooWide || partsOf(field).some((part) => names.has(part)) ? 0 : (lengths.get(field) ?? 0),
  );
  const index = new Set(pandasIndex(metadata));
  const variables = fields.flatMap((field, at): Variable | Variable[] => {
    const { name } = field.element;
    if (widths[at]) return partsOf(field).map((part) => ({ name: part, partOf: tidyName(name) }));
    // pandas stores a row index that has no name under this one.
    return {
      name: name.replace(/^__index_level_0__$/, 'index'),
      kind: index.has(name) ? 'index' : undefined,
    };
  });
  let next = 0;
  const placed = fields.map((tree, at) => {
    const column = next;
    next += widths[at] || 1;
    return { tree, column, width: widths[at] };
  });
  const numeric = placed.map(({ tree, width }) => width || Number(holdsNumbers(tree)));
  checkHeldWhole(Number(metadata.num_rows), sumOf(numeric), reading);
  const table: TypedTable = { header: headerLine(variables), rows: 0, blocks: [] };
  const groups = rowGroups(reading, metadata, placed);
  await reading.convert(typedBlocks(table, variables.length, groups, work), table);
  for (const one of declarations(variables)) reading.declared.push(one);
}

/** The one length of each column's lists, or else 0. Only reading them all can tell. */
async function listLengths(
  reading: Reading,
  metadata: FileMetaData,
  lists: SchemaTree[],
): Promise<Map<SchemaTree, number>> {
  const seen = lists.map(() => new Set<number>());
  for (const [done, group] of lists.length > 0 ? metadata.row_groups.entries() : []) {
    reading.work.report('unpacking', done / metadata.row_groups.length);
    const columns = await cellsIn(reading, metadata, group, lists);
    columns.forEach((cells, at) => addLengths(seen[at], cells));
  }
  return new Map(lists.map((list, at) => [list, seen[at].size === 1 ? [...seen[at]][0] : 0]));
}

const isTooLarge = ({ row_groups: groups }: FileMetaData, columns: number) =>
  groups.some((group) => Number(group.num_rows) * columns > LIMITS.cellsHeldWhole);
