import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from '../support';

export const SCREE = join(ROOT, 'dist', 'cli.cjs');

export const scree = (...args) => screeWith([], ...args);

export function screeWith(nodeFlags, ...args) {
  return spawnSync(process.execPath, [...nodeFlags, SCREE, ...args.map(String)], {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
}

export function output(...args) {
  const { status, stdout, stderr } = scree(...args);
  expect(status, stderr).toBe(0);
  return stdout;
}

export const json = (...args) => JSON.parse(output(...args, '--json'));
