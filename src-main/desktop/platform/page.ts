import { app } from 'electron';

export const SCHEME = 'scree';

/** Set by `npm run dev`. A packaged app never takes its page from anywhere else. */
export const devServer = app.isPackaged ? undefined : process.env.SCREE_DEV_SERVER;

export const PAGE_URL = new URL(devServer ?? `${SCHEME}://app/`);

/** Compares the parts, because Node gives every custom scheme the same origin, "null". */
export function isOwnUrl(url: string): boolean {
  try {
    const { protocol, host } = new URL(url);
    const isHotReload = devServer !== undefined && protocol === 'ws:';
    return host === PAGE_URL.host && (protocol === PAGE_URL.protocol || isHotReload);
  } catch {
    return false;
  }
}

/** Another host than the page's, so that the manual can make no request of the main process. */
export const MANUAL_URL = `${SCHEME}://manual/`;

export const isManualUrl = (url: string) => url.startsWith(MANUAL_URL);
