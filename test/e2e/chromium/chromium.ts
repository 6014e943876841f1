import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { pageFile } from '#main/desktop/platform/page-file';
import { DIST } from '../../../scripts/lib/paths.mjs';
import { mirrorWindow, relayBridge } from './relay';

const HOST = '127.0.0.1';
const RELAY_PATH = '/relay';

export type Chromium = Awaited<ReturnType<typeof startChromium>>;

/** Serves the built page as the app does, and an empty page for Electron. */
async function servePages() {
  const server = createServer(async ({ url = '/' }, response) => {
    if (url === RELAY_PATH) return response.setHeader('Content-Type', 'text/html').end();
    // Unlike Electron, a browser asks for one, and reports its absence as an error.
    if (url === '/favicon.ico') return response.end();
    const file = await pageFile(join(DIST, 'renderer'), url);
    response.writeHead(file.status, Object.fromEntries(file.headers));
    response.end(Buffer.from(await file.arrayBuffer()));
  });
  await once(server.listen(0, HOST), 'listening');
  return server;
}

/**
 * A current Chromium shows the page. Electron is given `relayUrl` as its development server, so its
 * own window holds nothing but the real preload, through which the page reaches the main process.
 */
export async function startChromium() {
  const server = await servePages();
  const origin = `http://${HOST}:${(server.address() as AddressInfo).port}`;
  const browser = await chromium.launch({
    executablePath: process.env.SCREE_CHROMIUM,
    // On the display it shares the clipboard with Electron, and its scroll bars take up room.
    headless: false,
    args: [`--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${HOST}`, '--no-proxy-server'],
  });
  const relayUrl = origin + RELAY_PATH;
  return {
    relayUrl,
    async standIn(relay: Page): Promise<Page> {
      const page = await browser.newPage({ locale: 'en-GB' });
      relay.once('close', () => void page.close());
      await relay.waitForURL(relayUrl);
      await mirrorWindow(relay, page);
      await relayBridge(relay, page);
      await page.goto(origin);
      return page;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
