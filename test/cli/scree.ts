import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from '../support';
import { nodeUnderWine, WINE_NODE } from './wine';

export const SCREE = join(ROOT, 'dist', 'cli.cjs');

/** Whether the command takes the system for Windows. */
export const isWindows = process.platform === 'win32' || WINE_NODE !== undefined;

/** Runs the Node that the command is tested on. */
export function node(args, options = {}) {
  if (WINE_NODE) return nodeUnderWine(args, options);
  return spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 30, ...options });
}

export const screeWith = (nodeFlags, ...args) => node([...nodeFlags, SCREE, ...args.map(String)]);

export const scree = (...args) => screeWith([], ...args);

export function output(...args) {
  const { status, stdout, stderr } = scree(...args);
  expect(status, stderr).toBe(0);
  return stdout;
}

export const json = (...args) => JSON.parse(output(...args, '--json'));
