import { closeSync, fstatSync, readSync } from 'node:fs';
import { ProblemError } from '#shared/messages/problem';
import { fileProblem } from './file-problem';
import { giveWay, type JobControl } from './job';

/** Bytes that any thread can read: in shared memory, or behind the process's file descriptor. */
export type ByteSource = { size: number } & (
  { memory: Uint8Array } | { descriptor: number; offset: number; path: string; stamp: string }
);

/** Smaller sources are held in memory, so that the user is free to edit or move the file. */
export const IN_MEMORY_BYTES = 16 * 2 ** 20;
const CHUNK_BYTES = 2 ** 20;

export function memorySource(chunks: Uint8Array[]): ByteSource {
  const size = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  const memory = new Uint8Array(new SharedArrayBuffer(size));
  let end = 0;
  for (const chunk of chunks) memory.set(chunk, (end += chunk.length) - chunk.length);
  return { size, memory };
}

export function fileSource(descriptor: number, path: string): ByteSource {
  return {
    size: fstatSync(descriptor).size,
    descriptor,
    offset: 0,
    path,
    stamp: stampOf(descriptor),
  };
}

function stampOf(descriptor: number): string {
  const { size, mtimeNs } = fstatSync(descriptor, { bigint: true });
  return `${size} ${mtimeNs}`;
}

export function withoutFirstBytes(source: ByteSource, count: number): ByteSource {
  const size = source.size - count;
  if ('memory' in source) return { size, memory: source.memory.subarray(count) };
  return { ...source, size, offset: source.offset + count };
}

export function release(source: ByteSource): void {
  if ('descriptor' in source) closeSync(source.descriptor);
}

/** Fails if the file is no longer what was first read. */
export function checkUnchanged(source: ByteSource): void {
  if ('descriptor' in source && stampOf(source.descriptor) !== source.stamp) {
    throw new ProblemError('sourceChanged', { path: source.path });
  }
}

export function readInto<Target extends Uint8Array>(
  target: Target,
  source: ByteSource,
  start: number,
): Target {
  if ('memory' in source) target.set(source.memory.subarray(start, start + target.length));
  else {
    try {
      for (let filled = 0, read = 1; filled < target.length && read > 0; filled += read) {
        const position = source.offset + start + filled;
        read = readSync(source.descriptor, target, filled, target.length - filled, position);
      }
    } catch (error) {
      throw fileProblem(error, 'read', source.path);
    }
    checkUnchanged(source);
  }
  return target;
}

const lengthOf = ({ size }: ByteSource, start: number, end: number) =>
  Math.max(0, Math.min(end, size) - start);

/** A copy, cut short where the source ends. */
export function readRange(source: ByteSource, start: number, end: number): Buffer {
  return readInto(Buffer.allocUnsafeSlow(lengthOf(source, start, end)), source, start);
}

let scratch = Buffer.alloc(0);

/** The same as a view that is valid until the next call. */
export function viewRange(source: ByteSource, start: number, end: number): Buffer {
  const length = lengthOf(source, start, end);
  if (scratch.length < length) scratch = Buffer.allocUnsafeSlow(Math.ceil(length * 1.5));
  return readInto(scratch.subarray(0, length), source, start);
}

export async function* chunksOf(
  source: ByteSource,
  work: JobControl,
  size = CHUNK_BYTES,
): AsyncGenerator<Buffer> {
  for (let start = 0; start < source.size; start += size) {
    await giveWay(work.signal);
    work.report('unpacking', start / source.size);
    yield readRange(source, start, start + size);
  }
}
