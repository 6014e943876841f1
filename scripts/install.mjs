// Installs the dependencies where they are absent or out of date, so it imports none of them.
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { MODULES, ROOT } from './lib/paths.mjs';
import { npm, run } from './lib/run.mjs';

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean } | undefined>}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

/**
 * `npm install --global GIT-URL` hands --global on to the install in its temporary clone. That links
 * the clone in where the package is about to be unpacked, and the package would vanish with it.
 */
function unlinkTemporaryClone() {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;
  if (isGlobal !== 'true' || !prefix || !basename(ROOT).startsWith('git-clone')) return;
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/scree');
  if (!existsSync(link) || realpathSync(link) !== realpathSync(ROOT)) return;
  unlinkSync(link);
  mkdirSync(link);
}

unlinkTemporaryClone();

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
  run(npm('install', '--no-save', '--include=dev', '--ignore-scripts', '--global=false', ...quiet));
}
