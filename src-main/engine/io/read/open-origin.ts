import { createReadStream, openSync, statSync } from 'node:fs';
import { ProblemError } from '#shared/messages/problem';
import {
  fileSource,
  IN_MEMORY_BYTES,
  memorySource,
  readRange,
  release,
  type ByteSource,
} from '#engine/runtime/blocks/byte-source';
import { fileProblem } from '#engine/runtime/blocks/file-problem';
import type { Origin } from '#engine/runtime/table';
import { spool } from '#engine/io/source/spool';

export async function openOrigin(origin: Origin): Promise<ByteSource> {
  if ('text' in origin) return spool([origin.text]);
  const { path } = origin;
  try {
    const stats = statSync(path);
    if (stats.isFIFO()) return await spool(createReadStream(path));
    if (!stats.isFile()) throw new ProblemError('notAFile', { path });
    const file = fileSource(openSync(path, 'r'), path);
    if (file.size > IN_MEMORY_BYTES) return file;
    try {
      return memorySource([readRange(file, 0, file.size)]);
    } finally {
      release(file);
    }
  } catch (error) {
    throw fileProblem(error, 'read', path);
  }
}
