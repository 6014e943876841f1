// fflate either unpacks a file whole, or finds its end by a signature that packed data may also hold.
import { pipeline } from 'node:stream';
import { createInflateRaw } from 'node:zlib';
import { ProblemError } from '#shared/messages/problem';
import { readRange, type ByteSource } from '#engine/runtime/blocks/byte-source';
import type { Work } from '#engine/runtime/work';
import { guessedText } from './encoding';

export interface ZipEntry {
  name: string;
  size: number;
  packedSize: number;
  isPacked: boolean;
  /** It has no password, and is stored or deflated. */
  isReadable: boolean;
  headerStart: number;
}

const DEFLATED = 8;
const CHUNK_BYTES = 2 ** 18;
/** The closing records, and the longest comment that may follow them. */
const TAIL_BYTES = 2 ** 16 + 42;
/** Stands for a number that is given in 64 bits elsewhere. */
const SEE_ZIP64 = 0xffffffff;

const longAt = (bytes: Buffer, at: number) => Number(bytes.readBigUInt64LE(at));

function directoryOf(source: ByteSource): Buffer {
  const tail = readRange(source, Math.max(0, source.size - TAIL_BYTES), source.size);
  const end = tail.lastIndexOf('PK\x05\x06');
  if (end < 0) throw new Error('the archive is cut short');
  let [size, start] = [tail.readUInt32LE(end + 12), tail.readUInt32LE(end + 16)];
  if (tail.toString('latin1', end - 20, end - 16) === 'PK\x06\x07') {
    const record = readRange(source, longAt(tail, end - 12), longAt(tail, end - 12) + 56);
    [size, start] = [longAt(record, 40), longAt(record, 48)];
  }
  return readRange(source, start, start + size);
}

function zip64Numbers(extras: Buffer): number[] {
  for (let at = 0; at + 4 <= extras.length; at += 4 + extras.readUInt16LE(at + 2)) {
    if (extras.readUInt16LE(at) !== 1) continue;
    const length = extras.readUInt16LE(at + 2) >> 3;
    return Array.from({ length }, (_, index) => longAt(extras, at + 4 + 8 * index));
  }
  return [];
}

/** Goes by the archive's directory, without unpacking anything. */
export function zipEntries(source: ByteSource): ZipEntry[] {
  const directory = directoryOf(source);
  const entries: ZipEntry[] = [];
  for (let at = 0; directory.toString('latin1', at, at + 4) === 'PK\x01\x02';) {
    const nameEnd = at + 46 + directory.readUInt16LE(at + 28);
    const extrasEnd = nameEnd + directory.readUInt16LE(at + 30);
    const long = zip64Numbers(directory.subarray(nameEnd, extrasEnd));
    const [size, packedSize, headerStart] = [24, 20, 42]
      .map((field) => directory.readUInt32LE(at + field))
      .map((value) => (value === SEE_ZIP64 ? (long.shift() ?? value) : value));
    const name = guessedText(directory.subarray(at + 46, nameEnd)).replaceAll('\\', '/');
    const method = directory.readUInt16LE(at + 10);
    const isReadable = (directory[at + 8] & 1) === 0 && (method === 0 || method === DEFLATED);
    entries.push({ name, size, packedSize, isPacked: method !== 0, isReadable, headerStart });
    at = extrasEnd + directory.readUInt16LE(at + 32);
  }
  if (entries.length === 0 && directory.length > 0) throw new Error('the archive has no directory');
  return entries;
}

function* packedChunks(source: ByteSource, { headerStart, packedSize }: ZipEntry) {
  const header = readRange(source, headerStart, headerStart + 30);
  const start = headerStart + 30 + header.readUInt16LE(26) + header.readUInt16LE(28);
  const end = Math.min(start + packedSize, source.size);
  for (let at = start; at < end; at += CHUNK_BYTES)
    yield readRange(source, at, Math.min(at + CHUNK_BYTES, end));
}

/** Gives no more than the directory declares, so limits can be checked there. */
export async function* unzipped(
  source: ByteSource,
  entry: ZipEntry,
  work: Work,
): AsyncGenerator<Buffer> {
  if (!entry.isReadable) throw new ProblemError('lockedMember', { name: entry.name });
  const packed = packedChunks(source, entry);
  // A failure on the way in also ends the loop below.
  const chunks = entry.isPacked
    ? pipeline(packed, createInflateRaw({ chunkSize: CHUNK_BYTES }), () => {})
    : packed;
  let size = 0;
  for await (const chunk of chunks as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > entry.size) throw new Error(`${entry.name} is larger than it declares`);
    work.signal.throwIfAborted();
    if (entry.size > CHUNK_BYTES) work.report('unpacking', size / entry.size);
    yield chunk;
  }
  if (size < entry.size) throw new Error(`${entry.name} is cut short`);
}
