import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { ProblemError } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import { chunksOf, type ByteSource } from '#engine/runtime/blocks/byte-source';
import type { Work } from '#engine/runtime/work';

/** Enough to tell how fast the file grows. */
const TRIAL_BYTES = 32 * 2 ** 20;
const PACKED_CHUNK_BYTES = 2 ** 16;

export async function* gunzip(
  source: ByteSource,
  work: Work,
  mostBytes: number,
): AsyncGenerator<Buffer> {
  const inflater = createGunzip({ chunkSize: 2 ** 20 });
  // A failure on the way in also ends the loop below.
  pipeline(chunksOf(source, work, PACKED_CHUNK_BYTES), inflater, () => {});
  let unpacked = 0;
  for await (const chunk of inflater) {
    unpacked += (chunk as Buffer).length;
    const expected = (unpacked / inflater.bytesWritten) * source.size;
    if (unpacked > TRIAL_BYTES && expected > mostBytes)
      throw new ProblemError('gzipTooLarge', { ratio: LIMITS.gzipRatio });
    yield chunk as Buffer;
  }
}
