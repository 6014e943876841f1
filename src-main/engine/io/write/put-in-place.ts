import { copyFile, link, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import stubborn from 'stubborn-fs';
import { ProblemError } from '#shared/messages/problem';
import { writing } from '#engine/runtime/blocks/file-problem';
import { scratchName } from './scratch-files';

export interface WrittenFile {
  /** As the user gave it. */
  path: string;
  partial: string;
  target: string;
  replaces: boolean;
}

/** On Windows a virus scanner or an indexer holds a file for a moment after each change. */
export const PATIENCE = { timeout: 2000 };

const rename = (from: string, to: string) => stubborn.retry.rename(PATIENCE)(from, to);

/** Node tries again only in this mode. It is given nothing but files. */
export const remove = (path: string) => rm(path, { force: true, recursive: true, maxRetries: 5 });

/** Gives each file its target's place. If one cannot have it, the others are taken back. */
export async function putInPlace(files: WrittenFile[]): Promise<void> {
  const spares = new Map<WrittenFile, string>();
  const placed: WrittenFile[] = [];
  try {
    // Nothing can fail after the last, so it needs no spare.
    for (const file of files.slice(0, -1).filter(({ replaces }) => replaces)) {
      const spare = join(dirname(file.target), scratchName());
      spares.set(file, spare);
      // A rename would leave the name empty, were Scree killed now. Not every disk has links.
      await writing(file.path, () =>
        link(file.target, spare).catch(() => copyFile(file.target, spare)),
      );
    }
    for (const file of files) {
      await writing(file.path, () => rename(file.partial, file.target));
      placed.push(file);
    }
  } catch (error) {
    const undone = await Promise.allSettled(
      placed.map((file) => {
        const spare = spares.get(file);
        return spare ? rename(spare, file.target) : remove(file.target);
      }),
    );
    const stuck = placed.filter((_, at) => undone[at].status === 'rejected');
    if (stuck.length === 0) throw error;
    throw new ProblemError('partlyWritten', {
      path: files[placed.length].path,
      count: stuck.length,
      files: stuck.map(({ path }) => basename(path)),
    });
  } finally {
    await Promise.allSettled([...spares.values()].map(remove));
  }
}
