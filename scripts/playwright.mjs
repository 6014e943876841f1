// Runs Playwright on the app in dist/, or with --packaged on the one in release/.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runnableElectron } from './electron/launch.mjs';
import { withDisplay } from './lib/display.mjs';
import { MODULES, RELEASE } from './lib/paths.mjs';
import { fail, run, succeeds } from './lib/run.mjs';
import { installSystemPackages } from './lib/system-packages.mjs';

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

if (args.includes('--project=install') && process.platform === 'linux') {
  const missing = ['strace', 'xdotool'].filter((tool) => !succeeds([tool, '--version']));
  if (missing.length > 0) installSystemPackages('Watching the app from outside', missing);
}

if (args.includes('--project=chromium')) {
  const chromium = (process.env.SCREE_CHROMIUM ??= '/usr/bin/chromium');
  if (!existsSync(chromium)) installSystemPackages('Testing in Chromium', ['chromium']);
  run([chromium, '--version']);
}

const playwright = join(MODULES, '@playwright/test/cli.js');
run(
  withDisplay([
    process.execPath,
    playwright,
    'test',
    ...args.filter((arg) => arg !== '--packaged'),
  ]),
);
