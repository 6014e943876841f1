import { execFileSync, spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { chown, copyFile, mkdtemp, readFile, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect } from '@playwright/test';
import { DIST } from '../../scripts/lib/paths.mjs';
import { isRoot } from '../../scripts/lib/system-packages.mjs';
import { expectScoresOfR } from '../e2e/scores-of-r';

const idOfNobody = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
const ids = isRoot ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : undefined;

/** Somebody with an empty home outside the checkout, who is not root. Root stands in `nobody`. */
export class User {
  private constructor(readonly home: string) {}

  static async create(): Promise<User> {
    const user = new User(await realpath(await mkdtemp(join(tmpdir(), 'scree-home-'))));
    await user.own(user.home);
    await user.give(join(DIST, 'samples/penguins.csv'));
    return user;
  }

  /** For starting a program as this user. They have no display unless `env` gives one. */
  options(env: NodeJS.ProcessEnv = {}) {
    const { home } = this;
    return { ...ids, cwd: home, env: { HOME: home, PATH: process.env.PATH, ...env } };
  }

  /** Copies a file into the home, and returns its path there. */
  async give(path: string): Promise<string> {
    const copy = join(this.home, basename(path));
    await copyFile(path, copy);
    await this.own(copy);
    return copy;
  }

  run(program: string, args: string[], env?: NodeJS.ProcessEnv): string {
    return outputOf(program, args, this.options(env));
  }

  async expectReducedPenguins(name: string): Promise<void> {
    const csv = await readFile(join(this.home, name), 'utf8');
    await expectScoresOfR(csv, ['Species', 'Island', 'Sex'], 'penguins.json');
  }

  remove(): Promise<void> {
    return rm(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  private async own(path: string): Promise<void> {
    if (ids) await chown(path, ids.uid, ids.gid);
  }
}

/** Runs a program that must succeed. */
export function outputOf(program: string, args: string[], options?: SpawnSyncOptions): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  expect(status, `${program} ${args.join(' ')}: ${error ?? stderr}`).toBe(0);
  return String(stdout);
}
