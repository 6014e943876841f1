import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { say } from '#shared/messages/say';
import { writeAtomically } from '#engine/io/write/write-atomically';
import { writing } from '#engine/runtime/blocks/file-problem';
import { resource } from '#engine/runtime/resource';

/** Says what it did. A file of the same name may be the user's own, and so is never replaced. */
export async function copySamples(folder: string): Promise<string> {
  const samples = resource('samples');
  const names = await readdir(samples);
  const taken = names.filter((name) => existsSync(join(folder, name)));
  await writing(folder, async () => void (await mkdir(folder, { recursive: true })));
  for (const name of names.filter((name) => !taken.includes(name)))
    await writeAtomically(join(folder, name), [await readFile(join(samples, name))]);
  const saved = say('samples.saved', {
    count: names.length - taken.length,
    folder: resolve(folder),
  });
  return taken.length > 0 ? `${saved} ${say('samples.taken', { names: taken })}` : saved;
}
