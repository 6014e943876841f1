import { fail, run, succeeds } from './run.mjs';

export const isRoot = process.getuid?.() === 0;

const hasApt = () => succeeds(['apt-get', '--version']);

export const canInstall = () => isRoot && hasApt();

/**
 * Debian 13 and Ubuntu 24.04 added "t64" to the names of many libraries.
 * @param {string} name
 */
function currentName(name) {
  return succeeds(['apt-cache', 'show', `${name}t64`]) ? `${name}t64` : name;
}

/**
 * Installs Debian or Ubuntu packages when root. Otherwise it says what to install, and stops.
 * @param {string} purpose What needs them.
 * @param {string[]} names
 */
export function installSystemPackages(purpose, names) {
  if (!hasApt()) {
    fail(`${purpose} needs what Debian packages as: ${names.join(' ')}\nInstall it and try again.`);
  }
  const install = () => ['install', '-y', '--no-install-recommends', ...names.map(currentName)];
  if (!isRoot) {
    const command = `sudo apt-get update && sudo apt-get ${install().join(' ')}`;
    fail(`${purpose} needs system packages. Run this, then try again:\n\n  ${command}\n`);
  }
  console.log(`${purpose} needs system packages. Installing ${names.join(', ')}…`);
  // One unreachable source fails the update, though the others may hold all that is needed.
  succeeds(['apt-get', 'update']);
  run(['apt-get', ...install()], { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
