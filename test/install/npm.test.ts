import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { test as base, expect } from '@playwright/test';
import { ROOT } from '../../scripts/lib/paths.mjs';
import { outputOf, User } from './user';

const test = base.extend<{ user: User }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
  user: async ({}, use) => {
    const user = await User.create();
    await use(user);
    await user.remove();
  },
});

test.skip(process.platform === 'win32', 'npm lays out its folders differently there');

/** As from a shell: without the settings that `npm run` hands down about this project. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_.*prefix$/.test(name)),
);

async function expectToInstall(source: string, user: User): Promise<void> {
  const prefix = join(user.home, 'npm');
  outputOf('npm', ['install', '--global', '--prefix', prefix, source], { cwd: user.home, env });

  // Compressed, so that the bundle of readers is needed too.
  const table = await readFile(join(user.home, 'penguins.csv'));
  await writeFile(join(user.home, 'penguins.csv.gz'), gzipSync(table));
  user.run(join(prefix, 'bin/scree'), ['reduce', 'penguins.csv.gz', '-o', 'out.csv']);
  await user.expectReducedPenguins('out.csv');

  const installed = join(prefix, 'lib/node_modules/scree');
  expect(await readdir(installed)).toEqual(['README.md', 'dist', 'package.json']);
  const bundles = (await readdir(join(installed, 'dist'))).filter((name) => name !== 'licences');
  const code = (
    await Promise.all(bundles.map((name) => readFile(join(installed, 'dist', name), 'utf8')))
  ).join();
  expect(code.includes('require("electron")'), 'A bundle of the window is there').toBe(false);
  const named = new Set(code.match(/[\w-]+\.cjs(?=")/g));
  expect(bundles, 'The bundles that the code loads').toEqual([...named.add('cli.cjs')].sort());
  expect(await readFile(join(installed, 'dist/licences/cli.txt'), 'utf8')).toMatch(
    /^commander \d[^]*Permission is hereby granted/m,
  );
}

test('the command installs from npm pack', async ({ user }) => {
  const said = outputOf('npm', ['pack', '--pack-destination', user.home], { cwd: ROOT, env });
  await expectToInstall(join(user.home, said.trim().split('\n').at(-1)!), user);
});

test('the command installs from a git URL, at the last commit', async ({ user }) => {
  await expectToInstall(`git+${pathToFileURL(ROOT).href}`, user);
});
