import { constants, type BigIntStats } from 'node:fs';
import { access, open, realpath, rename, rm, stat, type FileHandle } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ProblemError } from '../../../src-shared/problem';
import type { Origin } from '../table';
import { fileProblem } from './file-problem';
import { scratchName } from './scratch-name';

const statsOf = (path: string): Promise<BigIntStats | null> =>
  stat(path, { bigint: true }).catch(() => null);

/** Sees through links, letter case and other spellings of a path. */
async function isSameFile(first: string, second: string): Promise<boolean> {
  const [a, b] = await Promise.all([statsOf(first), statsOf(second)]);
  return a !== null && b !== null && a.isFile() && a.dev === b.dev && a.ino === b.ino;
}

export async function refuseOverwritingInput(origin: Origin, path: string): Promise<void> {
  if ('path' in origin && (await isSameFile(origin.path, path)))
    throw new ProblemError('overwritesInput', { path });
}

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Writes beside the target and renames, so that it holds either its old content or all the new. */
export async function writeAtomically(path: string, chunks: Chunks): Promise<void> {
  try {
    const existing = await statsOf(path);
    // A pipe or a device cannot be replaced.
    if (existing && !existing.isFile()) return await writeAll(await open(path, 'w'), chunks);
    const target = existing ? await writableTarget(path) : path;
    const partial = join(dirname(target), scratchName());
    const file = await open(partial, 'wx', existing ? Number(existing.mode) & 0o777 : 0o666);
    try {
      await writeAll(file, chunks);
      await rename(partial, target);
    } finally {
      await rm(partial, { force: true });
    }
  } catch (error) {
    throw fileProblem(error, 'write', path);
  }
}

/** A rename would replace a read-only file, or a link in place of the file that it points to. */
async function writableTarget(path: string): Promise<string> {
  await access(path, constants.W_OK).catch(() => {
    throw new ProblemError('fileNotWritable', { path });
  });
  return realpath(path);
}

async function writeAll(file: FileHandle, chunks: Chunks): Promise<void> {
  try {
    for await (const chunk of chunks) {
      for (let done = 0; done < chunk.length;) done += (await file.write(chunk, done)).bytesWritten;
    }
  } finally {
    await file.close();
  }
}
