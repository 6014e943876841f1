// Runs Playwright on the app in dist/, or with --packaged on the one in release/.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runnableElectron } from './electron/launch.mjs';
import { withDisplay } from './lib/display.mjs';
import { MODULES, RELEASE } from './lib/paths.mjs';
import { fail, run } from './lib/run.mjs';

function packagedExecutable() {
  const arch = process.arch === 'x64' ? '' : `-${process.arch}`;
  /** @type {Partial<Record<NodeJS.Platform, string>>} */
  const paths = {
    darwin: `mac${arch}/Scree.app/Contents/MacOS/Scree`,
    win32: `win${arch}-unpacked/Scree.exe`,
  };
  const path = join(RELEASE, paths[process.platform] ?? `linux${arch}-unpacked/scree`);
  return existsSync(path) ? path : fail(`${path} does not exist. Run "npm run package" first.`);
}

const args = process.argv.slice(2);
process.env.SCREE_ELECTRON = await runnableElectron();
if (args.includes('--packaged')) process.env.SCREE_PACKAGED_APP = packagedExecutable();

const playwright = join(MODULES, '@playwright/test/cli.js');
run(
  withDisplay([
    process.execPath,
    playwright,
    'test',
    ...args.filter((arg) => arg !== '--packaged'),
  ]),
);
