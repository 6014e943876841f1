// Gives the readers seeded bad files. A crash, a hang or an `unexpected` problem is a fault.
import { fork } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { bundles } from '../../scripts/lib/bundles.mjs';
import { CACHE, ROOT } from '../../scripts/lib/paths.mjs';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '0' },
    cases: { type: 'string', default: '10000' },
    kind: { type: 'string' },
    patience: { type: 'string', default: '30' },
  },
});
const [first, cases, patience] = [values.seed, values.cases, values.patience].map(Number);

const outdir = join(CACHE, 'fuzz');
const entryPoints = { ...bundles.workers.entryPoints, runner: 'test/fuzz/runner.ts' };
await build({ ...bundles.workers, entryPoints, outdir, minifyWhitespace: false });

/** No file here is large, so a reader that needs more memory than this has been misled. */
const startRunner = () =>
  fork(join(outdir, 'runner.cjs'), { cwd: ROOT, execArgv: ['--max-old-space-size=1024'] });
let runner = startRunner();

/**
 * @typedef {{ kind?: string, args?: string[], ending?: string, fault?: string }} Result
 * @param {number} seed
 * @param {string} folder
 * @returns {Promise<Result>}
 */
function runCase(seed, folder) {
  return new Promise((resolve) => {
    const result = {};
    /** @param {Result} news */
    const hear = (news) => {
      Object.assign(result, news);
      if (!news.ending && !news.fault) return;
      clearTimeout(timer);
      runner.removeAllListeners('message').removeAllListeners('exit');
      resolve(result);
    };
    const timer = setTimeout(() => hear({ fault: `No end in ${patience} s` }), patience * 1000);
    runner.on('message', hear);
    runner.on('exit', (status, signal) => hear({ fault: `Crashed (${signal ?? status})` }));
    runner.send({ seed, folder, kind: values.kind });
  });
}

const scratch = mkdtempSync(join(tmpdir(), 'scree-fuzz-'));
/** @type {Record<string, { done: number, refused: number, faults: number }>} */
const counts = {};
for (let seed = first; seed < first + cases; seed++) {
  const folder = join(scratch, String(seed));
  mkdirSync(folder);
  const { kind = 'not made', args = [], ending, fault } = await runCase(seed, folder);
  counts[kind] ??= { done: 0, refused: 0, faults: 0 };
  counts[kind][fault ? 'faults' : ending === 'done' ? 'done' : 'refused']++;
  if (fault) {
    console.log(`--seed ${seed} --kind ${kind}: scree ${args.join(' ')}\n${fault}\n`);
    process.exitCode = 1;
    runner.kill('SIGKILL');
    runner = startRunner();
  } else rmSync(folder, { recursive: true });
}
runner.kill('SIGKILL');
if (!process.exitCode) rmSync(scratch, { recursive: true });
console.table(counts);
