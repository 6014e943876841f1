import { fail, run, succeeds } from './run.mjs';

/**
 * Installs packages from conda-forge into a folder of their own.
 * @param {string} purpose What needs them.
 * @param {string} folder
 * @param {string[]} packages
 * @param {{ platform?: string, otherwise?: string }} [options] `otherwise` is advice to someone
 * who has no micromamba.
 */
export function installFromConda(purpose, folder, packages, { platform, otherwise = '' } = {}) {
  if (!succeeds(['micromamba', '--version'])) {
    fail(`${purpose} needs micromamba on PATH. ${otherwise}`);
  }
  console.error(`Installing ${packages.join(', ')} from conda-forge…`);
  const source = ['--override-channels', '-c', 'conda-forge'];
  if (platform) source.push('--platform', platform);
  run(['micromamba', 'create', '-qy', '-p', folder, ...source, ...packages]);
}
