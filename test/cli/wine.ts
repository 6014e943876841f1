import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support';

/** Node for Windows, which `npm run test:wine` names. */
export const WINE_NODE = process.env.SCREE_WINE_NODE;

/** Under Wine, Node cannot use a pipe that Linux made, so it is given files. */
export function nodeUnderWine(args, options) {
  const folder = scratchFolder();
  const paths = ['stdout', 'stderr'].map((name) => join(folder, name));
  const files = paths.map((path) => openSync(path, 'w'));
  const stdio = ['ignore', ...files];
  const { status } = spawnSync('wine', [WINE_NODE, ...args], { ...options, stdio });
  for (const file of files) closeSync(file);
  const [stdout, stderr] = paths.map((path) => readFileSync(path, 'utf8'));
  return { status, stdout, stderr };
}
