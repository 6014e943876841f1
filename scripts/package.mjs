// Packages dist/ for this system. --dir skips the installers; --release makes those to publish.
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build, Platform } from 'electron-builder';
import { electronRuntime } from './electron/runtime.mjs';
import { ROOT } from './lib/paths.mjs';
import { fail } from './lib/run.mjs';

/** Playwright drives the app through the inspector, so only releases switch these off. */
const RELEASE_FUSES = {
  runAsNode: false,
  enableNodeCliInspectArguments: false,
  enableNodeOptionsEnvironmentVariable: false,
  grantFileProtocolExtraPrivileges: false,
  onlyLoadAppFromAsar: true,
  resetAdHocDarwinSignature: true,
};

const { values: flags } = parseArgs({
  options: { dir: { type: 'boolean' }, release: { type: 'boolean' } },
});
const runtime = await electronRuntime();
if (flags.release && runtime.isFallback) fail('A release cannot be made on the fallback runtime.');

const { version } = JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8'));
const testVersion = `${version}-test-build`;

await build({
  projectDir: ROOT,
  publish: 'never',
  // Installers need tools from the same host that Electron could not be downloaded from.
  targets: Platform.current().createTarget(flags.dir || runtime.isFallback ? 'dir' : null),
  config: {
    electronDist: runtime.folder,
    electronVersion: runtime.version,
    electronFuses: flags.release ? RELEASE_FUSES : null,
    extraMetadata: runtime.isFallback ? { version: testVersion } : {},
    // electron-builder leaves the default app in a runtime that it did not download itself.
    afterPack: ({ appOutDir, packager }) =>
      rm(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true }),
  },
});

if (runtime.isFallback) {
  console.warn(`Packaged ${testVersion} on the fallback runtime, without installers.`);
}
