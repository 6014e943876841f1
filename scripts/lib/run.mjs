import { spawnSync } from 'node:child_process';
import { ROOT } from './paths.mjs';

/** @typedef {[program: string, ...args: string[]]} Command */
/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/**
 * Ends the script with a plain message, where a stack trace would not help.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a command, and ends the script if it fails.
 * @param {Command} command
 * @param {Options} [options]
 */
export function run([program, ...args], options) {
  const { error, status } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) fail(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs a command quietly, to ask whether it works.
 * @param {Command} command
 * @param {Options} [options]
 */
export function succeeds([program, ...args], options) {
  return spawnSync(program, args, { cwd: ROOT, stdio: 'ignore', ...options }).status === 0;
}

/**
 * On Windows `npm` is a batch file that needs a shell, so the running npm's script is preferred.
 * @param {string[]} args
 * @returns {Command}
 */
export function npm(...args) {
  const script = process.env.npm_execpath;
  return script ? [process.execPath, script, ...args] : ['npm', ...args];
}
