import { join } from 'node:path';
import { MODULES } from './paths.mjs';
import { run } from './run.mjs';

/**
 * Runs Vitest with the arguments that the script was given, or else with the usual ones.
 * @param {string} node
 * @param {string[]} usual
 */
export function runVitest(node, usual = []) {
  const given = process.argv.slice(2);
  run([node, join(MODULES, 'vitest/vitest.mjs'), 'run', ...(given.length > 0 ? given : usual)]);
}
