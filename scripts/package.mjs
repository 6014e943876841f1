// Packages dist/ for this system. --dir makes only the unpacked app; --release those to publish.
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build, Platform } from 'electron-builder';
import { electronRuntime } from './electron/runtime.mjs';
import { CACHE, ROOT } from './lib/paths.mjs';
import { fail, run } from './lib/run.mjs';
import { installSystemPackages } from './lib/system-packages.mjs';

/** Playwright drives the app through the inspector, and the fallback lacks the other two. */
const RELEASE_FUSES = {
  enableNodeCliInspectArguments: false,
  enableEmbeddedAsarIntegrityValidation: true,
  grantFileProtocolExtraPrivileges: false,
};

/** electron-builder gets its 7-Zip from the host that Electron could not be downloaded from. */
function systemSevenZip() {
  const find = () => ['/usr/bin/7zz', '/usr/bin/7z'].find((path) => existsSync(path));
  if (!find()) installSystemPackages('Making a tar.gz', ['7zip']);
  return find();
}

/** The `scree` command that assets/installer.nsh installs. Every Windows has this compiler. */
async function compileWindowsLauncher() {
  const windows = process.env.SystemRoot ?? 'C:/Windows';
  const compiler = join(windows, 'Microsoft.NET/Framework64/v4.0.30319/csc.exe');
  const source = join(ROOT, 'assets/launchers/scree.cs');
  await mkdir(CACHE, { recursive: true });
  run([compiler, '/nologo', `/out:${join(CACHE, 'scree.exe')}`, source]);
}

const { values: flags } = parseArgs({
  options: { dir: { type: 'boolean' }, release: { type: 'boolean' } },
});
const runtime = await electronRuntime();
if (flags.release && runtime.isFallback) fail('A release cannot be made on the fallback runtime.');

if (runtime.isFallback && !flags.dir) process.env.ELECTRON_BUILDER_7ZIP_PATH ??= systemSevenZip();
if (!flags.release) process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1';

if (process.platform === 'win32' && !flags.dir) await compileWindowsLauncher();

const { version } = JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8'));
const testVersion = `${version}-test-build`;
// A deb must name a home page, which only a clone of the published repository has.
const onlyArchive = process.platform === 'linux' && !flags.release;

await build({
  projectDir: ROOT,
  publish: 'never',
  targets: Platform.current().createTarget(flags.dir ? 'dir' : onlyArchive ? 'tar.gz' : null),
  config: {
    electronDist: runtime.folder,
    electronVersion: runtime.version,
    electronFuses: flags.release ? RELEASE_FUSES : {},
    extraMetadata: runtime.isFallback ? { version: testVersion } : {},
    // electron-builder leaves the default app in a runtime that it did not download itself.
    afterPack: ({ appOutDir, packager }) =>
      rm(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true }),
  },
});

if (runtime.isFallback) console.warn(`Packaged ${testVersion} on the fallback runtime.`);
