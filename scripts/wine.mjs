// Runs the command's tests of paths, locked files and output on Node for Windows, under Wine.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { installFromConda } from './lib/conda.mjs';
import { CACHE } from './lib/paths.mjs';
import { run, succeeds } from './lib/run.mjs';
import { installSystemPackages } from './lib/system-packages.mjs';
import { runVitest } from './lib/vitest.mjs';

const PURPOSE = 'Testing under Wine';
const TESTS = ['windows', 'commands', 'faults', 'names'].map((name) => `test/cli/${name}.test.ts`);

if (!succeeds(['wine', '--version'])) installSystemPackages(PURPOSE, ['wine', 'wine64']);
const folder = join(CACHE, 'node-22-windows');
const node = join(folder, 'node.exe');
if (!existsSync(node)) installFromConda(PURPOSE, folder, ['nodejs=22'], { platform: 'win-64' });

Object.assign(process.env, {
  SCREE_WINE_NODE: node,
  WINEPREFIX: join(CACHE, 'wine'),
  WINEDEBUG: '-all',
  // Or else Wine offers to download .NET and a browser.
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
  // Wine reads arguments and file names in the encoding of the locale.
  LC_ALL: 'C.UTF-8',
});
run(['wine', '--version']);
// Node refuses the Windows 7 that Wine claims to be.
run(['wine', 'winecfg', '-v', 'win10']);
runVitest(process.execPath, TESTS);
