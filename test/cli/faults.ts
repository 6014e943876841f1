import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { csvOf, randomRows, scratchFile, scratchFolder } from '../support';

export const SMALL = csvOf(randomRows(200, 4));
/** Enough to be read where it lies, and on threads. */
export const LARGE = SMALL + SMALL.slice(SMALL.indexOf('\n') + 1).repeat(1200);

/** A table, and older files for an export to replace. */
export function folderWith(table, ...older) {
  const folder = join(scratchFolder(), '我的 数据');
  const at = (name) => join(folder, name);
  fs.mkdirSync(folder);
  fs.writeFileSync(at('表 1.csv'), table);
  for (const name of older) fs.writeFileSync(at(name), 'old');
  const others = () => fs.readdirSync(folder).filter((name) => name !== '表 1.csv');
  const expectUntouched = () =>
    expect(
      others()
        .sort()
        .map((name) => [name, fs.readFileSync(at(name), 'utf8').slice(0, 9)]),
    ).toEqual(older.sort().map((name) => [name, 'old']));
  return { folder, input: at('表 1.csv'), at, others, expectUntouched };
}

/** Runs some code in every thread of the command, before the command's own. */
export const preloading = (code) => ['--require', scratchFile('preload.cjs', code)];

export const failure = (words) => ({ status: 1, stderr: expect.stringContaining(words) });
