// Installs the dependencies where they are absent or out of date, so it imports none of them.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MODULES, ROOT } from './lib/paths.mjs';
import { npm, run } from './lib/run.mjs';

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean } | undefined>}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

const installed = packagesIn(join(MODULES, '.package-lock.json'));
const upToDate = Object.entries(packagesIn(join(ROOT, 'package-lock.json'))).every(
  ([path, wanted]) =>
    path === '' || wanted?.optional || installed[path]?.version === wanted?.version,
);

if (!upToDate) {
  console.log('Installing the dependencies…');
  // Some tools ask for a newer Node than they need, and their warnings would bury any real error.
  const quiet = ['--no-audit', '--no-fund', '--loglevel=error'];
  // No dependency needs its scripts, and the project's own would lead back here.
  run(npm('install', '--no-save', '--include=dev', '--ignore-scripts', ...quiet));
}
