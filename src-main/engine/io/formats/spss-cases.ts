// The three ways in which an SPSS system file stores its cases.
import { inflateSync } from 'node:zlib';
import { ProblemError } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import type { Reading } from '#engine/io/source/reading';
import { readRange } from '#engine/runtime/blocks/byte-source';
import { chunksFrom, Cursor, viewOf } from './cursor';
import { SLOT, type readDictionary } from './spss-dictionary';

export const SYSTEM_MISSING = -Number.MAX_VALUE;

const CODE = { padding: 0, end: 252, stored: 253, spaces: 254, missing: 255 };

function* plainCases(cursor: Cursor, caseBytes: number): Generator<Buffer> {
  while (cursor.has(1)) yield cursor.bytes(caseBytes);
}

/** Eight codes, each for one slot, and then the slots that no code could stand for. */
function* codedCases(cursor: Cursor, caseBytes: number, bias: number): Generator<Buffer> {
  const bytes = Buffer.alloc(caseBytes);
  const view = viewOf(bytes);
  let at = 0;
  reading: while (cursor.has(1)) {
    for (const code of cursor.bytes(SLOT)) {
      if (code === CODE.padding) continue;
      if (code === CODE.end) break reading;
      if (code === CODE.stored) bytes.set(cursor.bytes(SLOT), at);
      else if (code === CODE.spaces) bytes.fill(' ', at, at + SLOT);
      else
        view.setFloat64(at, code === CODE.missing ? SYSTEM_MISSING : code - bias, cursor.isLittle);
      at = (at + SLOT) % caseBytes;
      if (at === 0) yield bytes;
    }
  }
  if (at > 0) throw new Error('it ends within a case');
}

/** A .zsav has its codes in zlib blocks, which are listed at its end. */
function* inflatedBlocks(cursor: Cursor, { source, work }: Reading): Generator<Buffer> {
  cursor.bytes(8);
  const list = new Cursor(chunksFrom(source, cursor.number('u8')), cursor.isLittle);
  list.bytes(20);
  const blocks = list.list(list.number('u4'), () =>
    ['u8', 'u8', 'u4', 'u4'].map((type) => list.number(type)),
  );
  const unpacked = blocks.reduce((sum, [, , size]) => sum + size, 0);
  if (unpacked > Math.max(LIMITS.unpackedBytes, LIMITS.gzipRatio * source.size))
    throw new ProblemError('gzipTooLarge', { ratio: LIMITS.gzipRatio });
  for (const [, start, size, packedSize] of blocks) {
    work.report('unpacking', start / source.size);
    const maxOutputLength = Math.min(size, LIMITS.rowBytes);
    yield inflateSync(readRange(source, start, start + packedSize), { maxOutputLength });
  }
}

/** Each is valid until the next. */
export function casesOf(
  cursor: Cursor,
  { compression, caseBytes, bias }: ReturnType<typeof readDictionary>,
  reading: Reading,
): Generator<Buffer> {
  if (compression === 0) return plainCases(cursor, caseBytes);
  const codes =
    compression === 2 ? new Cursor(inflatedBlocks(cursor, reading), cursor.isLittle) : cursor;
  return codedCases(codes, caseBytes, bias);
}
