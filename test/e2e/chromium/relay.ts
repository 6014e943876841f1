import type { Page } from '@playwright/test';

/** What is under way when the app quits is never answered. */
const unlessClosed = (page: Page) => (error: unknown) =>
  page.isClosed() ? new Promise(() => {}) : Promise.reject(error);

/** Runs in both pages. Playwright carries typed arrays, NaN and undefined, but it empties a Map. */
function definePacking() {
  const inside = (value, convert) => {
    if (Array.isArray(value)) return value.map(convert);
    if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, convert(each)]));
  };
  const pack = (value) => (value instanceof Map ? { $map: pack([...value]) } : inside(value, pack));
  const unpack = (value) => (value?.$map ? new Map(unpack(value.$map)) : inside(value, unpack));
  Object.assign(globalThis, { pack, unpack });
}

/** Runs in Chromium, in the preload's place. */
function defineBridge(names: string[]) {
  const { pack, unpack, relayRequest, relayListen } = globalThis;
  const listeners = [];
  globalThis.hear = (id, value) => void listeners[id]?.(unpack(value));
  // The clone refuses what IPC would refuse, such as a reactive object.
  const request = (name) => (payload) =>
    relayRequest(name, pack(structuredClone(payload))).then(unpack);
  globalThis.scree = {
    ...Object.fromEntries(names.map((name) => [name, request(name)])),
    on(event, listener) {
      const id = listeners.push(listener) - 1;
      void relayListen(event, id);
      return () => delete listeners[id];
    },
  };
}

/** Gives `page` a `window.scree` that stands for the one in `relay`. */
export async function relayBridge(relay: Page, page: Page): Promise<void> {
  await page.exposeFunction('relayRequest', (...request) =>
    relay
      .evaluate(([name, payload]) => {
        const { scree, pack, unpack } = globalThis;
        return scree[name](unpack(payload)).then(pack);
      }, request)
      .catch(unlessClosed(relay)),
  );
  await page.exposeFunction('relayListen', (...listening) =>
    relay.evaluate(([event, id]) => {
      const { scree, pack, relayEvent } = globalThis;
      scree.on(event, (value) => void relayEvent(id, pack(value)));
    }, listening),
  );
  await relay.exposeFunction('relayEvent', (...event) =>
    page.evaluate((event) => globalThis.hear(...event), event).catch(unlessClosed(page)),
  );
  await relay.evaluate(definePacking);
  await page.addInitScript(definePacking);
  await page.addInitScript(defineBridge, await relay.evaluate(() => Object.keys(globalThis.scree)));
}

/** Tests set the size, the zoom and the theme of Electron's window, and `page` follows. */
export async function mirrorWindow(relay: Page, page: Page): Promise<void> {
  await relay.exposeFunction('mirror', (size, colorScheme) =>
    Promise.all([page.setViewportSize(size), page.emulateMedia({ colorScheme })]).catch(
      unlessClosed(page),
    ),
  );
  await relay.evaluate(() => {
    const dark = matchMedia('(prefers-color-scheme: dark)');
    const mirror = () =>
      globalThis.mirror(
        { width: innerWidth, height: innerHeight },
        dark.matches ? 'dark' : 'light',
      );
    addEventListener('resize', mirror);
    dark.addEventListener('change', mirror);
    return mirror();
  });
}
