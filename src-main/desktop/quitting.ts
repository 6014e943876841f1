import { app } from 'electron';
import type { TableSession } from '../engine/table-session';

/** Quits with the window, once the engine has stopped and removed any half-written export. */
export function setUpQuitting(engine: TableSession): void {
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void engine.close().finally(() => app.exit());
  });
}
