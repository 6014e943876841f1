import { clamp } from '#shared/numeric/clamp';
import { LIMITS } from '#shared/table/limits';
import { BROKEN_QUOTE, findRecordEnd, quotedStretches } from '#shared/table/parse/records';
import type { RowFormat } from '#shared/table/parse/walk-rows';
import { viewRange, type ByteSource } from '#engine/runtime/blocks/byte-source';
import { lastLineEnd } from './head';
import { checkUtf8 } from './to-utf8';

const MEGABYTE = 2 ** 20;

/** Each block brings figures for every column, so wider tables get larger blocks. */
function blockSize(columns: number): number {
  return Math.max(clamp(columns * 4096, 2 * MEGABYTE, 4 * MEGABYTE), columns * 96);
}

export interface Cut {
  start: number;
  /** A view that is valid until the next read. */
  bytes: Buffer;
  /** A cut that ends inside a row is the last: the row is too long, or its quotes are broken. */
  ends: 'row' | 'file' | 'inside a row';
}

/** Cuts between records. The cuts depend on the text alone, never on the count of threads. */
export function* cutBlocks(
  source: ByteSource,
  from: number,
  format: RowFormat,
  size = blockSize(format.columns),
): Generator<Cut> {
  const delimiter = format.delimiter.charCodeAt(0);
  for (let start = from, tried = size; start < source.size;) {
    // The last block is never tiny, so that it holds all of a footer.
    if (source.size - start <= Math.min(1.5 * tried, LIMITS.rowBytes)) {
      const bytes = viewRange(source, start, source.size);
      checkUtf8(bytes);
      yield { start, bytes, ends: 'file' };
      return;
    }
    const bytes = viewRange(source, start, start + Math.min(tried, LIMITS.rowBytes));
    const end = lastRecordEnd(bytes, delimiter);
    if (end > 0) {
      checkUtf8(bytes.subarray(0, end));
      yield { start, bytes: bytes.subarray(0, end), ends: 'row' };
      [start, tried] = [start + end, size];
    } else if (tried >= LIMITS.rowBytes || findRecordEnd(bytes, 0, delimiter) === BROKEN_QUOTE) {
      yield { start, bytes, ends: 'inside a row' };
      return;
    } else tried *= 2;
  }
}

/** The last line end that lies outside quotes. */
function lastRecordEnd(bytes: Buffer, delimiter: number): number {
  const edges = quotedStretches(bytes, delimiter);
  let end = lastLineEnd(bytes);
  for (let last = edges.length - 2; last >= 0 && end <= edges[last + 1]; last -= 2)
    if (end > edges[last]) end = lastLineEnd(bytes.subarray(0, edges[last] + 1));
  return end;
}
