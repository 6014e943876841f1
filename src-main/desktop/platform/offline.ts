import { app } from 'electron';
import { devServer, isManualUrl, isOwnUrl, PAGE_URL } from './page';

/** Neither the page nor Chromium itself may reach a network. */
export function setUpOffline(): void {
  // No host resolves, not even a bare address. This also covers what the filter below cannot see.
  const exception = devServer ? `, EXCLUDE ${PAGE_URL.hostname}` : '';
  app.commandLine.appendSwitch('host-resolver-rules', `MAP * ~NOTFOUND${exception}`);
  app.commandLine.appendSwitch('no-proxy-server');

  app.on('session-created', (session) => {
    session.webRequest.onBeforeRequest(({ url }, decide) =>
      decide({ cancel: !isOwnUrl(url) && !isManualUrl(url) && !url.startsWith('devtools:') }),
    );
    // With any language set, Chromium downloads a dictionary even though spell checking is off.
    session.setSpellCheckerLanguages([]);
  });

  // WebRTC's UDP passes neither the resolver nor the filter.
  app.on('web-contents-created', (_event, contents) =>
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp'),
  );
}
