import { join } from 'node:path';
import { app, protocol } from 'electron';
import { isManualUrl, SCHEME } from './page';
import { pageFile } from './page-file';

/** Serves the page from a scheme of its own, because a file: page may read any other file. */
export function setUpProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ]);
  app.once('ready', () =>
    protocol.handle(SCHEME, ({ url }) =>
      pageFile(join(__dirname, isManualUrl(url) ? 'manual' : 'renderer'), new URL(url).pathname),
    ),
  );
}
