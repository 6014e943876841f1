import { app } from 'electron';
import { devServer, isManualUrl } from './page';

const isAllowed = (permission: string) => permission === 'clipboard-sanitized-write';

/** For every window. */
export const SEALED = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
};

/** The page may copy. It may not leave, open anything, download or use a device. */
export function setUpHardening(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event, url) => {
      const staysInManual = isManualUrl(contents.getURL()) && isManualUrl(url);
      // Hot reload sometimes reloads the whole page.
      if (url !== devServer && !staysInManual) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });

  app.on('session-created', (session) => {
    // Electron grants every permission that is not denied.
    session.setPermissionRequestHandler((_contents, permission, grant) =>
      grant(isAllowed(permission)),
    );
    session.setPermissionCheckHandler((_contents, permission) => isAllowed(permission));
    session.on('will-download', (event) => event.preventDefault());
  });
}
