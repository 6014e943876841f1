import { open, stat } from 'node:fs/promises';

export type StoredKind = 'model' | 'project';

const OPENING_BYTES = 256;

/** Null for any other file, and for one that cannot be read: the table reader then says why. */
export async function storedKindOf(path: string): Promise<StoredKind | null> {
  const [, named] =
    /^\s*\{.*"format":\s*"scree-(model|project)"/s.exec(await openingOf(path).catch(() => '')) ??
    [];
  if (named) return named as StoredKind;
  if (/\.scree$/i.test(path)) return 'project';
  return /\.model\.json$/i.test(path) ? 'model' : null;
}

async function openingOf(path: string): Promise<string> {
  // What is read from a pipe is gone.
  if (!(await stat(path)).isFile()) return '';
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(OPENING_BYTES) });
    return buffer.toString('utf8', 0, bytesRead);
  } finally {
    await file.close();
  }
}
