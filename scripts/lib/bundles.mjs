import { basename } from 'node:path';
import { DIST, ROOT } from './paths.mjs';

/**
 * The readers and writers of other forms than UTF-8 text, the distributions, ml-matrix and the report's page
 * are most of the code, and few runs need them. Each gets a bundle of its own, loaded on demand.
 * @type {import('esbuild').Plugin}
 */
const largePartsApart = {
  name: 'large-parts-apart',
  setup(build) {
    build.onResolve(
      {
        filter: /\/(converters|decode-numbers|distributions|report-page|undo-scoring)$/,
      },
      ({ path }) => ({
        path: `./${basename(path)}.cjs`,
        external: true,
      }),
    );
  },
};

/**
 * Every dependency is bundled, so nothing is needed from node_modules at run time.
 * @param {Record<string, string>} entryPoints
 * @returns {import('esbuild').BuildOptions}
 */
const bundle = (entryPoints) => ({
  entryPoints,
  absWorkingDir: ROOT,
  outdir: DIST,
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  format: 'cjs',
  // The Node inside the fallback Electron.
  target: 'node18.15',
  // Only ES modules can be tree-shaken, and less code starts sooner.
  mainFields: ['module', 'main'],
  conditions: ['module'],
  external: ['electron'],
  // zstddec would load Node's whole HTTP client, only to read a data: address.
  define: { fetch: 'undefined' },
  loader: { '.woff2': 'base64' },
  plugins: [largePartsApart],
  // require() works inside an asar archive on every Electron.
  supported: { 'dynamic-import': false },
  // Names stay, for profiles and stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  logLevel: 'warning',
});

export const bundles = {
  cli: { ...bundle({ cli: 'src-main/cli/main.ts' }), banner: { js: '#!/usr/bin/env node' } },
  workers: bundle({
    'block-worker': 'src-main/engine/runtime/block-worker.ts',
    converters: 'src-main/engine/io/formats/converters.ts',
    'decode-numbers': 'src-main/engine/runtime/parquet/decode-numbers.ts',
    distributions: 'src-shared/numeric/distributions.ts',
    'report-page': 'src-main/engine/export/report/report-page.ts',
    'undo-scoring': 'src-shared/decompose/undo-scoring.ts',
    'table-worker': 'src-main/engine/service/table-worker.ts',
  }),
  // The npm package leaves these out by name: see "files" in package.json.
  desktop: bundle({
    main: 'src-main/desktop/main.ts',
    preload: 'src-main/desktop/preload.ts',
    'app-command': 'src-main/cli/in-app/command.ts',
    'app-command-watcher': 'src-main/cli/in-app/watcher.ts',
  }),
};
