import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { payloadSchemas } from '#shared/protocol/contract';
import { MAX_PAGE_ROWS } from '#shared/protocol/parts/schemas';
import { expect, test as base } from './app';
import { ask } from './ask';
import { open } from './screen';

const REFUSED = { ok: false, problem: { code: 'badRequest', params: {} } };

/** `url` is a server of the test's own, and any connection to it fails the test. */
const test = base.extend<{ url: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
  url: async ({}, use) => {
    let connections = 0;
    const server = createServer((_request, response) => response.end('reached'));
    server.on('connection', () => connections++).listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    server.close().closeAllConnections();
    expect(connections, 'Connections to the server').toBe(0);
  },
});

test('the page has the contract, and nothing of Node or Electron', async ({ window }) => {
  const seen = await window.evaluate(() => ({
    leaked: ['require', 'process', 'Buffer', 'ipcRenderer'].filter((name) => name in globalThis),
    bridge: Object.keys(Reflect.get(globalThis, 'scree')),
  }));
  expect(seen).toEqual({ leaked: [], bridge: [...Object.keys(payloadSchemas), 'on'] });
});

test('the window is sandboxed and isolated', async ({ app }) => {
  const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
});

test('the content policy stops inline scripts and requests', async ({
  window,
  url,
  consoleErrors,
}) => {
  const outcome = await window.evaluate(async (url) => {
    const script = document.createElement('script');
    script.textContent = 'globalThis.ran = true';
    document.head.append(script);
    const fetched = await fetch(url, { mode: 'no-cors' }).then(Boolean, () => false);
    return { ran: 'ran' in globalThis, fetched };
  }, url);
  expect(outcome).toEqual({ ran: false, fetched: false });

  await expect.poll(() => consoleErrors.join()).toMatch(/script-src[^]*connect-src/);
  await window.close();
  consoleErrors.length = 0;
});

test('Chromium reaches no network for the main process either', async ({ app, url }) => {
  const fetched = await app.electron.evaluate(
    ({ net }, url) => net.fetch(url).then(Boolean, () => false),
    url,
  );
  expect(fetched).toBe(false);
});

test('the page can neither leave nor open a window', async ({ app, window, url }) => {
  expect(await window.evaluate((url) => open(url) === null, url)).toBe(true);

  const prevented = await app.electron.evaluate(({ BrowserWindow }, url) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    return new Promise((resolve) => {
      webContents.once('will-navigate', (event) => resolve(event.defaultPrevented));
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
    });
  }, url);
  expect(prevented).toBe(true);
  expect(app.electron.windows().map((page) => page.url())).toEqual(['scree://app/']);
});

test('permissions are denied', async ({ window }) => {
  const states = await window.evaluate(async () => [
    await Notification.requestPermission(),
    (await navigator.permissions.query({ name: 'geolocation' })).state,
  ]);
  expect(states).toEqual(['denied', 'denied']);
});

test('the scheme serves nothing from outside the page’s folder', async ({ app }) => {
  const statuses = await app.electron.evaluate(({ net }) =>
    Promise.all(
      ['index.html', '..%2F..%2Fassets%2Ficon.png', '%'].map(
        async (path) => (await net.fetch(`scree://app/${path}`)).status,
      ),
    ),
  );
  expect(statuses).toEqual([200, 404, 404]);
});

test('payloads that break the contract are refused', async ({ window }) => {
  const tooMany = { start: 0, count: MAX_PAGE_ROWS + 1 };
  for (const [name, payload] of [
    ['listSources', 'anything'],
    ['readTable', undefined],
    ['readTable', { source: 'table.csv', reading: {} }],
    ['readTable', { source: 0, reading: {}, path: 'table.csv' }],
    ['readTable', { source: 999, reading: {} }],
    ['cellPage', { table: 0, rows: tooMany, columns: { start: 0, count: 1 } }],
    ['savePreferences', { csvStyle: 'fancy' }],
  ] as const) {
    expect(await ask(window, name, payload), JSON.stringify([name, payload])).toEqual(REFUSED);
  }
});

test('the page cannot pass off a path as a dropped file', async ({ window, folder }) => {
  const path = join(folder, 'private.csv');
  await writeFile(path, 'a,b\n1,2\n');
  const codes = await window.evaluate(async (path) => {
    const forgeries = [{ path }, Object.defineProperty(new File([], 'x'), 'path', { value: path })];
    const replies = await Promise.all(
      forgeries.map(Reflect.get(globalThis, 'scree').adoptDroppedFile),
    );
    return replies.map((reply) => reply.problem?.code);
  }, path);
  expect(codes).toEqual(['dropNotAFile', 'dropNotAFile']);
});

test('a request from any other page is refused', async ({ app }) => {
  const preload = join(
    await app.electron.evaluate(({ app }) => app.getAppPath()),
    'dist/preload.cjs',
  );
  const reply = await app.electron.evaluate(async ({ BrowserWindow }, preload) => {
    const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
    await stranger.loadURL('about:blank');
    return stranger.webContents.executeJavaScript('scree.listSources()');
  }, preload);
  expect(reply).toEqual(REFUSED);
});
