// Builds everything into dist/, or only the parts named: `npm run build -- cli workers`.
import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundles } from './lib/bundles.mjs';
import { writeLicences } from './lib/licences.mjs';
import { manualBundle, writeManual } from './lib/manual.mjs';
import { DIST } from './lib/paths.mjs';
import { fail, run } from './lib/run.mjs';

/** @param {import('esbuild').BuildOptions} options */
async function bundle(options) {
  const { metafile } = await build({ ...options, metafile: true });
  return Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
}

/**
 * Each part builds itself, and returns the files or packages that went into it.
 * @type {Record<string, () => string[] | Promise<string[]>>}
 */
const parts = {
  kernels() {
    run([process.execPath, 'scripts/build-kernels.mjs']);
    return ['node_modules/assemblyscript'];
  },
  async cli() {
    const sources = await bundle(bundles.cli);
    await chmod(join(DIST, 'cli.cjs'), 0o755);
    return sources;
  },
  workers: () => bundle(bundles.workers),
  desktop: () => bundle(bundles.desktop),
  samples() {
    run([process.execPath, 'scripts/build-samples.mjs']);
    return ['node_modules/vega-datasets'];
  },
  async manual() {
    await writeManual();
    return bundle(manualBundle);
  },
  async renderer() {
    const built = await (await import('vite')).build({ logLevel: 'warn' });
    const { output } = /** @type {import('vite').Rolldown.RolldownOutput} */ (built);
    return output.flatMap((file) =>
      file.type === 'chunk'
        ? file.moduleIds
        : file.originalFileNames.map((name) => join('src-renderer', name)),
    );
  },
};

const names = Object.keys(parts);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = wanted.find((name) => !names.includes(name));
if (unknown) fail(`There is no part "${unknown}". The parts are: ${names.join(', ')}.`);

for (const name of names.filter((name) => wanted.includes(name))) {
  try {
    await writeLicences(name, await parts[name]());
  } catch (error) {
    fail(`Could not build ${name}. ${error instanceof Error ? error.message : String(error)}`);
  }
  console.log(`Built ${name}`);
}
