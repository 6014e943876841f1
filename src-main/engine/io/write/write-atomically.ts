import { constants, type BigIntStats } from 'node:fs';
import { open, realpath, stat, type FileHandle } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import stubborn from 'stubborn-fs';
import { ProblemError } from '#shared/messages/problem';
import { writing } from '#engine/runtime/blocks/file-problem';
import type { Origin } from '#engine/runtime/table';
import type { Chunks, FileBatch, Work } from '#engine/runtime/work';
import { PATIENCE, putInPlace, remove, type WrittenFile } from './put-in-place';
import { removeLeftovers, scratchName } from './scratch-files';

const statsOf = (path: string): Promise<BigIntStats | null> =>
  stat(path, { bigint: true }).catch(() => null);

/** Sees through links, letter case and other spellings of a path. */
async function isSameFile(first: string, second: string): Promise<boolean> {
  const [a, b] = await Promise.all([statsOf(first), statsOf(second)]);
  return a !== null && b !== null && a.isFile() && a.dev === b.dev && a.ino === b.ino;
}

export async function refuseOverwritingInput(origin: Origin, path: string): Promise<void> {
  for (const input of ['path' in origin && origin.path, origin.joined])
    if (input && (await isSameFile(input, path)))
      throw new ProblemError('overwritesInput', { path });
}

/**
 * Node would make "NUL" or "out.csv.", which most programs can neither open nor delete. After a
 * colon, the rest would name a hidden stream.
 */
const FORBIDDEN_ON_WINDOWS = /[<>:"|?*]|[. ]$|^(con|prn|aux|nul|com[1-9]|lpt[1-9])(\.|$)/i;

/** Files that are written beside their targets, and take their places only when all are whole. */
class Batch implements FileBatch {
  private readonly files: WrittenFile[] = [];

  static async run<Result>(write: (batch: Batch) => Promise<Result>): Promise<Result> {
    const batch = new Batch();
    try {
      const result = await write(batch);
      await putInPlace(batch.files);
      return result;
    } finally {
      await Promise.allSettled(batch.files.map(({ partial }) => remove(partial)));
    }
  }

  add(path: string, chunks: Chunks, isDurable: boolean): Promise<void> {
    return writing(path, async () => {
      const existing = await statsOf(path);
      // A pipe or a device cannot be replaced.
      if (existing && !existing.isFile()) return writeAll(await open(path, 'w'), chunks, false);
      if (process.platform === 'win32' && FORBIDDEN_ON_WINDOWS.test(basename(path)))
        throw new ProblemError('nameForbidden', { name: basename(path) });
      const target = existing ? await writableTarget(path) : path;
      await removeLeftovers(dirname(target));
      const partial = join(dirname(target), scratchName());
      const file = await open(partial, 'wx', existing ? Number(existing.mode) & 0o777 : 0o666);
      this.files.push({ path, partial, target, replaces: existing !== null });
      // Or else a power cut could leave neither the old content nor the new.
      await writeAll(file, chunks, isDurable || existing !== null);
    });
  }
}

/** The target holds either its old content or all the new. `isDurable` waits for the disk. */
export function writeAtomically(
  path: string,
  chunks: Chunks,
  { batch, isDurable = false }: { batch?: FileBatch; isDurable?: boolean } = {},
): Promise<void> {
  const add = (to: FileBatch) => to.add(path, chunks, isDurable);
  return batch ? add(batch) : Batch.run(add);
}

/** If the job fails or is cancelled, none of the files that it writes is changed. */
export function allOrNothing<Result>(
  work: Work,
  job: (work: Work) => Promise<Result>,
): Promise<Result> {
  return Batch.run(async (batch) => {
    const result = await job({ ...work, batch });
    work.signal.throwIfAborted();
    return result;
  });
}

/** A rename would replace a read-only file, or a link in place of the file that it points to. */
async function writableTarget(path: string): Promise<string> {
  // Opening it also meets another program's lock, before any work is spent.
  const file = await stubborn.retry
    .open(PATIENCE)(path, constants.O_WRONLY)
    .catch(() => {
      throw new ProblemError('fileNotWritable', { path });
    });
  await stubborn.attempt.close(file);
  return realpath(path);
}

async function writeAll(file: FileHandle, chunks: Chunks, syncs: boolean): Promise<void> {
  try {
    for await (const chunk of chunks) {
      for (let done = 0; done < chunk.length;) done += (await file.write(chunk, done)).bytesWritten;
    }
    if (syncs) await file.sync();
  } finally {
    await file.close();
  }
}
