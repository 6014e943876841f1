import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Fingerprint } from '#shared/stored/project';

/** Size and date alone, which cost nothing. Null where there is no such file. */
export async function stampOf(path: string): Promise<Fingerprint | null> {
  const stats = await stat(path).catch(() => null);
  return stats?.isFile() ? { size: stats.size, modified: stats.mtimeMs, sha256: null } : null;
}

/** Null where the file cannot be read. */
export async function hashOf(path: string): Promise<string | null> {
  const hash = createHash('sha256');
  return pipeline(createReadStream(path, { highWaterMark: 2 ** 20 }), hash).then(
    () => hash.digest('hex'),
    () => null,
  );
}

const isSameStamp = (a: Fingerprint, b: Fingerprint | null) =>
  a.size === b?.size && a.modified === b.modified;

/** Adds the hash, if the file is still the one that was stamped. */
export async function withHash(path: string, stamp: Fingerprint): Promise<Fingerprint> {
  if (stamp.sha256) return stamp;
  const sha256 = await hashOf(path);
  return isSameStamp(stamp, await stampOf(path)) ? { ...stamp, sha256 } : stamp;
}

/** A copy has a new date, so where the dates differ the content decides. */
export async function isUnchanged(path: string, saved: Fingerprint): Promise<boolean> {
  const now = await stampOf(path);
  if (isSameStamp(saved, now)) return true;
  return saved.size === now?.size && saved.sha256 !== null && saved.sha256 === (await hashOf(path));
}
