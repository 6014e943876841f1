import { app } from 'electron';
import type { TableSession } from '../engine/table-session';
import type { Applying } from './applying';
import type { KeptWorks } from './kept-works';

const PATIENCE_MS = 10_000;

/** Quits with the window, once the work is kept and any half-written export is removed. */
export function setUpQuitting(engine: TableSession, applying: Applying, kept: KeptWorks): void {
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
