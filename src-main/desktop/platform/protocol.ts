import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { app, protocol } from 'electron';
import { isManualUrl, SCHEME } from './page';

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** Serves the page from a scheme of its own, because a file: page may read any other file. */
export function setUpProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ]);
  app.once('ready', () =>
    protocol.handle(SCHEME, ({ url }) =>
      serve(new URL(url)).catch(() => new Response(null, { status: 404 })),
    ),
  );
}

async function serve({ href, pathname }: URL): Promise<Response> {
  const folder = join(__dirname, isManualUrl(href) ? 'manual' : 'renderer');
  const path = join(folder, pathname === '/' ? 'index.html' : decodeURIComponent(pathname));
  const type = CONTENT_TYPES[extname(path)];
  if (!type || !path.startsWith(folder + sep)) throw new Error('Not a file of the page');
  return new Response(await readFile(path), {
    headers: {
      'Content-Type': type,
      'Content-Security-Policy': CONTENT_POLICY,
      'X-Content-Type-Options': 'nosniff',
    },
  });
}
