import { readdir, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { threadId } from 'node:worker_threads';

/** A shared folder may hold another computer's, of whose processes nothing is known here. */
const PREFIX = `.scree-${hostname().replace(/\W/g, '')}-`;
const AFTER_PREFIX = /^(\d+)-(\d+)-\w*\.part$/;

/** Files of this name are opened exclusively, so a clash is an error and never an overwrite. */
export function scratchName(): string {
  return `${PREFIX}${process.pid}-${threadId}-${Math.random().toString(36).slice(2)}.part`;
}

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** Removes what a killed Scree was writing in a folder, or a thread of this one that has died. */
export async function removeLeftovers(folder: string, deadThread?: number): Promise<void> {
  const leftovers = (await readdir(folder).catch(() => [])).filter((name) => {
    const found = name.startsWith(PREFIX) && AFTER_PREFIX.exec(name.slice(PREFIX.length));
    if (!found) return false;
    const [, pid, thread] = found.map(Number);
    return pid === process.pid ? thread === deadThread : hasEnded(pid);
  });
  await Promise.allSettled(leftovers.map((name) => rm(join(folder, name))));
}
