// Builds everything into dist/, or only the parts named: `npm run build -- cli workers`.
import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { build as bundle } from 'esbuild';
import { bundles } from './lib/bundles.mjs';
import { DIST } from './lib/paths.mjs';
import { fail, run } from './lib/run.mjs';

/** @type {Record<string, () => unknown>} */
const parts = {
  kernels: () => run([process.execPath, 'scripts/build-kernels.mjs']),
  cli: () => bundle(bundles.cli).then(() => chmod(join(DIST, 'cli.cjs'), 0o755)),
  workers: () => bundle(bundles.workers),
  desktop: () => bundle(bundles.desktop),
  samples: () => run([process.execPath, 'scripts/build-samples.mjs']),
  renderer: async () => (await import('vite')).build({ logLevel: 'warn' }),
};

const names = Object.keys(parts);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = wanted.find((name) => !names.includes(name));
if (unknown) fail(`There is no part "${unknown}". The parts are: ${names.join(', ')}.`);

for (const name of names.filter((name) => wanted.includes(name))) {
  try {
    await parts[name]();
  } catch (error) {
    fail(`Could not build ${name}. ${error instanceof Error ? error.message : String(error)}`);
  }
  console.log(`Built ${name}`);
}
