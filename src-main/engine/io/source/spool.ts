import { closeSync, openSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ProblemError } from '#shared/messages/problem';
import { scratchName } from '#engine/io/write/scratch-files';
import {
  fileSource,
  IN_MEMORY_BYTES,
  memorySource,
  type ByteSource,
} from '#engine/runtime/blocks/byte-source';

type Chunk = Uint8Array | string;

/** Keeps a stream for reading at any place: in memory, or when it is large in a file with no name. */
export async function spool(chunks: AsyncIterable<Chunk> | Iterable<Chunk>): Promise<ByteSource> {
  const held: Uint8Array[] = [];
  let size = 0;
  let descriptor: number | undefined;
  const path = join(tmpdir(), scratchName());
  try {
    for await (const chunk of chunks) {
      const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
      held.push(bytes);
      size += bytes.length;
      if (size <= IN_MEMORY_BYTES) continue;
      try {
        descriptor ??= openNameless(path);
        for (const part of held.splice(0)) writeFileSync(descriptor, part);
      } catch {
        throw new ProblemError('noRoomToUnpack', { folder: tmpdir() });
      }
    }
  } catch (error) {
    if (descriptor !== undefined) closeSync(descriptor);
    throw error;
  }
  return descriptor === undefined ? memorySource(held) : fileSource(descriptor, path);
}

/** Unlinked at once, so that no copy of the user's data outlives a crash. */
function openNameless(path: string): number {
  const descriptor = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return descriptor;
}
