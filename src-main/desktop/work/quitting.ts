import { app } from 'electron';
import type { Engine } from '#engine/service/engine';
import type { KeptWorks } from '#main/desktop/library/kept-works';
import type { Applying } from './applying';

const PATIENCE_MS = 10_000;

/** Quits with the window, once the work is kept and any half-written export is removed. */
export function setUpQuitting(engine: Engine, applying: Applying, kept: KeptWorks): void {
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    // A thread may never end, as when a disk does not answer, and app.exit() would wait for it.
    setTimeout(() => process.kill(process.pid, 'SIGKILL'), PATIENCE_MS);
    void Promise.allSettled([engine.close(), applying.close(), kept.flush()]).then(() =>
      app.exit(),
    );
  });
}
