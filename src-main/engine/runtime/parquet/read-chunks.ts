import { parquetRead, type AsyncBuffer, type Compressors, type FileMetaData } from 'hyparquet';
import { compressors, decompressZstd } from 'hyparquet-compressors';
import { ZSTDDecoder } from 'zstddec';
import { readRange, type ByteSource } from '#engine/runtime/blocks/byte-source';
import { checkPages } from './check-pages';

export type Page = ArrayLike<unknown>;

/** The fast decoder does not notice when it is refused memory, or guesses a size that is not given. */
const MOST_FAST_BYTES = 2 ** 28;
const zstd = new ZSTDDecoder();
const unpackers: Compressors = {
  ...compressors,
  ZSTD: (packed, size) =>
    size > 0 && size + packed.length <= MOST_FAST_BYTES
      ? zstd.decode(packed, size)
      : decompressZstd(packed),
};

export const asFile = (source: ByteSource): AsyncBuffer => ({
  byteLength: source.size,
  slice: (start, end = source.size) => readRange(source, start, end).buffer as ArrayBuffer,
});

/** The pages of each named column. The metadata tells of these columns, in one row group. */
export async function readChunks(
  source: ByteSource,
  metadata: FileMetaData,
  names: string[],
): Promise<Page[][]> {
  const [group] = metadata.row_groups;
  checkPages(source, group);
  if (group.columns.some((chunk) => chunk.meta_data?.codec === 'ZSTD')) await zstd.init();
  const columns = new Map(names.map((name): [string, Page[]] => [name, []]));
  const rows = Number(group.num_rows);
  await parquetRead({
    file: asFile(source),
    metadata,
    compressors: unpackers,
    rowEnd: rows,
    onChunk: ({ columnName, columnData }) => void columns.get(columnName)?.push(columnData),
  });
  for (const pages of columns.values())
    if (pages.reduce((sum, { length }) => sum + length, 0) !== rows)
      throw new Error('a column is cut short');
  return [...columns.values()];
}
