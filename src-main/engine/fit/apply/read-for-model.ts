import { neededInputs, type StoredModel } from '#shared/stored/model';
import { findColumns } from '#shared/table/columns/find-columns';
import { warningNote } from '#shared/table/note';
import { commonMark, otherMark } from '#shared/table/parse/decimal-votes';
import { MAGNITUDES } from '#shared/table/parse/quantity';
import type { ReadingOptions } from '#shared/table/settings';
import { readTable, type ReadResult } from '#engine/io/read/read-table';
import { release } from '#engine/runtime/blocks/byte-source';
import type { Origin, Table } from '#engine/runtime/table';
import type { Work } from '#engine/runtime/work';

type Read = Extract<ReadResult, { table: unknown }>;

/** Reads new rows. What the user has not said, and the file leaves open, goes as it did in training. */
export async function readForModel(
  stored: StoredModel,
  origin: Origin,
  chosen: ReadingOptions,
  work: Work,
): Promise<ReadResult> {
  let reading = {
    ...chosen,
    missingMarkers: [...stored.missingMarkers, ...(chosen.missingMarkers ?? [])],
    readAs: [...(stored.readAs ?? []), ...(chosen.readAs ?? [])],
    belowLimit: chosen.belowLimit ?? stored.belowLimit,
  };
  const first = await readTable(origin, reading, work);
  if ('problem' in first) return first;
  let [read, features] = [first, featuresIn(first, stored)];

  async function adopt(change: ReadingOptions): Promise<boolean> {
    const other = await readTable(origin, { ...reading, ...change }, work);
    if ('problem' in other) return false;
    const found = featuresIn(other, stored);
    release((found ? read : other).table.source);
    if (found) [read, features, reading] = [other, found, { ...reading, ...change }];
    return found !== null;
  }

  features ??= nameByLevel(read, stored);
  // Names that are numbers, once shuffled, look like a row of data.
  if (!features && chosen.headerRow === undefined && read.preview.headerRow === 0)
    await adopt({ headerRow: read.table.blocks[0].firstLine });
  if (!features && chosen.transpose === undefined && stored.transposed)
    await adopt({ transpose: true });
  // The model may have taken every column for a sample, the axis too.
  if (!features && chosen.transpose !== false && !chosen.annotations && stored.transposed)
    await adopt({ transpose: true, annotations: [] });

  const { decimal } = stored;
  const isOpen = features && !chosen.decimal && isMarkOpen(read, features);
  if (isOpen && read.preview.decimal !== decimal && (await adopt({ decimal }))) {
    read.table.notes.push({
      code: 'trainingDecimal',
      level: 'warning',
      params: { mark: decimal === '.' ? 'point' : 'comma' },
      remedy: {
        label: decimal === '.' ? 'useDecimalComma' : 'useDecimalPoint',
        reading: { decimal: otherMark(decimal) },
      },
    });
  }

  const { units = [] } = stored;
  const names = read.table.columns.map(({ name }) => name);
  const found = findColumns(
    units.map(([name]) => name),
    names,
  );
  const trained = new Map(found.map((column, at) => [names[column ?? -1], units[at][1]]));
  const other = unitsOf(read.table, features ?? []).find(
    ([name, unit]) => trained.get(name) !== unit,
  );
  if (!other) return read;
  release(read.table.source);
  const params = { column: other[0], unit: other[1], trained: trained.get(other[0]) ?? 'none' };
  return { preview: read.preview, problem: { code: 'otherUnit', params } };
}

/** The names of those of the columns whose numbers have a unit after them, each with its unit. */
export function unitsOf({ blocks, columns }: Table, some: readonly number[]): [string, string][] {
  return some.flatMap((column): [string, string][] => {
    const unit = blocks[0].format.units?.[column];
    return unit && unit !== MAGNITUDES ? [[columns[column].name, unit]] : [];
  });
}

/** The model may know the columns by one row of a header that has several. */
function nameByLevel(read: Read, stored: StoredModel): number[] | null {
  const { table } = read;
  for (const level of table.columns[0].levelNames?.keys() ?? []) {
    const columns = table.columns.map((one) => ({
      ...one,
      name: one.levelNames?.[level] ?? one.name,
    }));
    const features = featuresIn({ ...read, table: { ...table, columns } }, stored);
    if (!features) continue;
    const [first] = features;
    const params = { feature: columns[first].name, column: table.columns[first].name };
    table.notes.push(warningNote('namedByLevel', params));
    table.columns = columns;
    return features;
  }
  return null;
}

/** Their columns, or null where one is lacking. */
function featuresIn({ table }: Read, stored: StoredModel): number[] | null {
  const names = table.columns.map(({ name }) => name);
  const found = findColumns(neededInputs(stored), names);
  return found.includes(undefined) ? null : (found as number[]);
}

/** Whether a feature has numbers such as 6.000, and nothing in the file says what they are. */
function isMarkOpen({ preview, table }: Read, features: number[]): boolean {
  const { votes } = table.profile;
  if (preview.form !== 'text' || preview.delimiter === ',') return false;
  if (commonMark(votes, [...table.columns.keys()])) return false;
  return features.some((column) => votes.ambiguous['.'][column] + votes.ambiguous[','][column] > 0);
}
