// Runs the unit and command-line tests on Node 24, which is the Node inside Electron 45.
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { installFromConda } from './lib/conda.mjs';
import { CACHE } from './lib/paths.mjs';
import { run } from './lib/run.mjs';
import { runVitest } from './lib/vitest.mjs';

const folder = join(CACHE, 'node-24');
const node = join(folder, process.platform === 'win32' ? 'node.exe' : 'bin/node');
if (!existsSync(node)) installFromConda('Testing on Node 24', folder, ['nodejs=24']);

// Some tests run `node` in a shell.
process.env.PATH = dirname(node) + delimiter + process.env.PATH;
run([node, '--print', '`Testing on Node ${process.versions.node}.`']);
runVitest(node);
