import { spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { chromium, expect, test, type Page } from '@playwright/test';
import { DIST, RELEASE } from '../../scripts/lib/paths.mjs';
import { button, enter, headline, settled, show } from '../e2e/screen';
import { readTrace, traced } from './trace';
import { outputOf, User } from './user';

test.skip(process.platform !== 'linux', 'The tar.gz is for Linux');

/** Chromium puts off some of its own requests until it has run for a while. */
const IDLE_MS = 65_000;

let user: User;
const inApp = (path: string) => join(user.home, 'app', path);

test.beforeAll(async () => {
  const [newest] = (existsSync(RELEASE) ? readdirSync(RELEASE) : [])
    .filter((name) => name.endsWith('.tar.gz'))
    .map((name) => join(RELEASE, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  if (!newest) throw new Error('There is no tar.gz. Run "npm run package" first.');
  user = await User.create();
  user.run('mkdir', ['app']);
  user.run('tar', ['-xzf', await user.give(newest), '-C', 'app', '--strip-components=1']);
});

test.afterAll(() => user?.remove());

test('it holds the build and the licences, and nothing else of the project', async () => {
  const built = (await readdir(DIST, { recursive: true }))
    .filter((path) => !/^(samples|licences)/.test(path))
    .map((path) => `/dist/${path}`);
  expect(listPackage(inApp('resources/app.asar'), { isPack: false }).sort()).toEqual(
    ['/assets', '/assets/icon.png', '/dist', '/package.json', ...built].sort(),
  );
  expect(await readdir(inApp('resources'))).not.toContain('default_app.asar');
  expect(await readdir(inApp('.'))).toEqual(
    expect.arrayContaining(['LICENSE.electron.txt', 'LICENSES.chromium.html']),
  );
  const page = await readFile(inApp('resources/licences/renderer.txt'), 'utf8');
  expect(page).toMatch(/^chart\.js \d/m);
  expect(page).toContain('SIL OPEN FONT LICENSE');
});

test('through a link, it runs a subcommand offline, and will not act as Node', async () => {
  user.run('ln', ['-s', inApp('scree'), 'scree']);
  const log = join(user.home, 'command.trace');
  const command = traced(log, './scree', 'reduce', 'penguins.csv', '-o', 'command.csv');
  user.run(...command, { ELECTRON_RUN_AS_NODE: '1' });
  await user.expectReducedPenguins('command.csv');
  expect((await readTrace(log)).network).toEqual([]);
});

test('the window does the main job with no connection and no name look-up', async () => {
  const log = join(user.home, 'window.trace');
  const { DISPLAY, XAUTHORITY } = process.env;
  const display = { DISPLAY, XAUTHORITY: XAUTHORITY && (await user.give(XAUTHORITY)) };
  // The only switch. It has the app listen on loopback, and changes nothing that the app sends.
  const command = traced(log, inApp('scree'), '--remote-debugging-port=0');
  const app = spawn(...command, { ...user.options(display), detached: true });
  const exited = once(app, 'exit');
  try {
    let said = '';
    app.stderr.on('data', (text) => (said += text));
    await expect.poll(() => said, { timeout: 60_000 }).toMatch(/ws:\S+\n/);
    const browser = await chromium.connectOverCDP(said.match(/ws:\S+/)![0], { noDefaults: true });
    const [context] = browser.contexts();
    const window = context.pages()[0] ?? (await context.waitForEvent('page'));

    await doMainJob(window);
    await window.waitForTimeout(IDLE_MS);
    await window.close();
    expect((await exited)[0]).toBe(0);
  } finally {
    if (app.exitCode === null) process.kill(-app.pid!, 'SIGKILL');
  }
  await user.expectReducedPenguins('window.csv');

  const { calls, network } = await readTrace(log);
  expect(network).toEqual([]);
  // The trace did see a connection, to the display, and the process that holds Chromium's sockets.
  expect(calls.some((call) => /connect\(.*X11-unix/.test(call))).toBe(true);
  expect(calls.some((call) => /execve\(.*NetworkService/.test(call))).toBe(true);
});

async function doMainJob(window: Page): Promise<void> {
  await button(window, 'Open a table…').click();
  await answerDialog('Open', join(user.home, 'penguins.csv'));
  await settled(window);
  for (const view of ['Data', 'Compare', 'Explore', 'Reduce'] as const) await show(window, view);
  await enter(window, 'Components (k)', '1');
  await expect(headline(window)).toContainText('1 component keeps 68.8%');
  await button(window, '95%').click();
  await button(window, 'Export reduced CSV…').click();
  await answerDialog('Save', join(user.home, 'window.csv'));
  await expect(window.getByRole('status').filter({ hasText: 'window.csv' })).toBeVisible();
}

/** Types a path into the system's own dialog. */
async function answerDialog(title: string, path: string): Promise<void> {
  const xdotool = (...args: string[]) => outputOf('xdotool', args, { timeout: 60_000 }).trim();
  const dialog = xdotool('search', '--sync', '--onlyvisible', '--name', title);
  xdotool(
    'windowfocus',
    '--sync',
    dialog,
    'sleep',
    '2',
    'key',
    'ctrl+a',
    'type',
    '--delay',
    '60',
    path,
  );
  xdotool('sleep', '2', 'key', 'Return');
}

test('the trace catches a connection and a name look-up by a child process', async () => {
  const server = createServer((socket) => socket.end()).listen(0, '127.0.0.1');
  const nameServer = createSocket('udp4').bind(0, '127.0.0.1');
  await Promise.all([once(server, 'listening'), once(nameServer, 'listening')]);
  const [port, namePort] = [server, nameServer].map((own) => (own.address() as AddressInfo).port);
  const leak = `
    net.connect(${port}, '127.0.0.1').resume();
    const resolver = new dns.Resolver({ timeout: 100, tries: 1 });
    resolver.setServers(['127.0.0.1:${namePort}']);
    resolver.resolve4('scree.test', () => {});`;
  const parent = `child_process.execFileSync(process.execPath, ['-e', process.argv[1]])`;
  const log = join(user.home, 'leak.trace');

  const child = spawn(...traced(log, process.execPath, '-e', parent, leak));
  await Promise.all([once(server, 'connection'), once(nameServer, 'message'), once(child, 'exit')]);
  server.close();
  nameServer.close();

  const { network } = await readTrace(log);
  for (const own of [port, namePort]) expect(network.join()).toContain(`htons(${own})`);
});
