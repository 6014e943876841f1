import type { ColumnMetaData, RowGroup } from 'hyparquet';
import { parquetHeader } from 'hyparquet/src/column.js';
import { LIMITS } from '#shared/table/limits';
import { readRange, type ByteSource } from '#engine/runtime/blocks/byte-source';

const isCount = (value: unknown, most: number) =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;

/** The library trusts the counts that head each page, and a damaged one can keep it busy for good. */
export function checkPages(source: ByteSource, { columns }: RowGroup): void {
  for (const { meta_data: column } of columns)
    if (column && !arePagesSound(source, column)) throw new Error('a page has impossible counts');
}

function arePagesSound(source: ByteSource, column: ColumnMetaData): boolean {
  const start = Number(column.dictionary_page_offset || column.data_page_offset);
  const { buffer } = readRange(source, start, start + Number(column.total_compressed_size));
  const reader = { view: new DataView(buffer), offset: 0 };
  let valuesLeft = Number(column.num_values);
  if (!isCount(valuesLeft, LIMITS.cellsHeldWhole)) return false;
  while (valuesLeft > 0 && reader.offset < buffer.byteLength - 1) {
    const header = parquetHeader(reader);
    const { uncompressed_page_size: size, data_page_header_v2: second } = header;
    const values = (second ?? header.data_page_header)?.num_values;
    const { num_values: entries } = header.dictionary_page_header ?? { num_values: 0 };
    const isSound =
      isCount(header.compressed_page_size, buffer.byteLength - reader.offset) &&
      isCount(size, LIMITS.unpackedBytes) &&
      isCount(entries, 8 * size) &&
      (header.type === 'DICTIONARY_PAGE' || isCount(values, valuesLeft)) &&
      (!second ||
        (isCount(second.num_nulls, second.num_values) &&
          isCount(second.definition_levels_byte_length, size) &&
          isCount(second.repetition_levels_byte_length, size)));
    if (!isSound) return false;
    reader.offset += header.compressed_page_size;
    valuesLeft -= values ?? 0;
  }
  return true;
}
