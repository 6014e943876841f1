import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { ROOT } from '../lib/paths.mjs';
import { installSystemPackages, isRoot } from '../lib/system-packages.mjs';
import { electronRuntime } from './runtime.mjs';

/** These bring in the other libraries that Electron links to. GTK's dialogs also need a font. */
const LINUX_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'fonts-dejavu-core'];

/** An Electron that can start here: on Linux, with the system libraries that it needs. */
export async function runnableElectron() {
  const { executable } = await electronRuntime();
  if (process.platform === 'linux') {
    const { stdout } = spawnSync('ldd', [executable], { encoding: 'utf8' });
    if (/=> not found/.test(stdout)) installSystemPackages('Electron', LINUX_PACKAGES);
  }
  return executable;
}

/**
 * The command that opens the built app, with the files named to this script.
 * @returns {Promise<import('../lib/run.mjs').Command>}
 */
export async function launchCommand() {
  // Editors built on Electron leave this set in their terminals, and it turns the app into Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  // npm runs scripts in the project's folder, but the user named the file from their own.
  const args = process.argv
    .slice(2)
    .map((arg) => (arg.startsWith('-') ? arg : resolve(process.env.INIT_CWD ?? '', arg)));
  // Chromium refuses to start as root with its sandbox on.
  return [await runnableElectron(), ...(isRoot ? ['--no-sandbox'] : []), ROOT, ...args];
}
