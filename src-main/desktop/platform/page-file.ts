import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';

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

/** A file of the page that is built in `folder`, under the content policy. */
export const pageFile = (folder: string, pathname: string): Promise<Response> =>
  serve(folder, pathname).catch(() => new Response(null, { status: 404 }));

async function serve(folder: string, pathname: string): Promise<Response> {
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
