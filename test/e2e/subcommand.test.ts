import { spawn, spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { once } from 'node:events';
import { openSync, watch } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DIST } from '../../scripts/lib/paths.mjs';
import { appCommand, expect, test } from './app';
import { fileWith } from './screen';
import { noiseTable, PEOPLE } from './tables';

const env = { ...process.env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined };

/** Gives the app a subcommand, with no display to use. */
function scree(profile: string, words: string[], options: SpawnSyncOptions = {}) {
  const { executablePath, args } = appCommand(profile);
  const all = { env, timeout: 100_000, maxBuffer: 2 ** 28, ...options, encoding: 'utf8' } as const;
  return spawnSync(executablePath, [...args, ...words], all);
}

test('a subcommand writes what the command on Node writes', async ({ folder, profile }) => {
  // Large enough to use threads, and to fill a pipe many times over.
  await fileWith(folder, '身高 mass.csv', noiseTable(60_000, 40));
  const words = ['reduce', '身高 mass.csv', '-k', '3', '-o', '-'];
  const { status, stdout, stderr } = scree(profile, words, { cwd: folder });
  expect(status, stderr).toBe(0);

  const onNode = spawnSync(process.execPath, [join(DIST, 'cli.cjs'), ...words], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  expect(onNode.stdout.split('\n')).toHaveLength(60_002);
  // Electron on Windows starts every output with a line break, which the launcher drops.
  expect(stdout.trimStart() === onNode.stdout).toBe(true);
});

test('a subcommand ends with the status of the command line', async ({ folder, profile }) => {
  expect(scree(profile, ['fit', join(folder, 'absent.csv')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('absent.csv does not exist'),
  });
  expect(scree(profile, ['redcue'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean reduce?'),
  });
  expect(await readdir(profile)).not.toContain('settings.json');
});

test('for the console of Windows, notes and results share one stream', async ({
  folder,
  profile,
}) => {
  const words = ['reduce', await fileWith(folder, 'people.csv', PEOPLE), '-k', '2', '-o', '-'];
  const { stdout } = scree(profile, words, { env: { ...env, SCREE_CONSOLE: 'both' } });
  expect(stdout).toMatch(/note: name holds text[^]*name,PC1,PC2\n[^]*2 components keep/);
});

test('a subcommand fails when its output cannot be written', async ({ folder, profile }) => {
  test.skip(process.platform !== 'linux', 'Only Linux has /dev/full');
  const words = ['reduce', await fileWith(folder, 'people.csv', PEOPLE), '-o', '-'];
  const stdio: SpawnSyncOptions['stdio'] = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
  expect(scree(profile, words, { stdio })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is full'),
  });
});

test('a subcommand runs beside the open app', async ({ app, folder, profile }) => {
  const [input, output] = [await fileWith(folder, 'people.csv', PEOPLE), join(folder, 'out.csv')];
  expect(scree(profile, ['reduce', input, '-k', '2', '-o', output]).status).toBe(0);
  expect(await readFile(output, 'utf8')).toMatch(/^name,PC1,PC2\nAnn,/);
  await expect(app.window.getByRole('button', { name: 'Open a table…' })).toBeVisible();
});

test('Ctrl+C during a subcommand leaves no unfinished file', async ({ folder, profile }) => {
  test.skip(process.platform === 'win32', 'Windows cannot send Ctrl+C to one process');
  const input = await fileWith(folder, 'noise.csv', noiseTable(100_000, 40));
  const { executablePath, args } = appCommand(profile);
  const words = ['reconstruct', input, '-k', '30', '-o', join(folder, 'out.csv')];
  const child = spawn(executablePath, [...args, ...words], { env, stdio: 'ignore' });
  const watcher = watch(folder).on('change', (_event, name) => {
    if (!String(name).endsWith('.part')) return;
    watcher.close();
    child.kill('SIGINT');
  });
  const [status] = await once(child, 'exit');
  watcher.close();
  expect(status).toBe(130);
  expect(await readdir(folder)).toEqual(['noise.csv']);
});
