import { app } from 'electron';
import type { TableSession } from '../engine/table-session';
import type { Projects } from './projects';

/** Quits with the window, once the work is kept and any half-written export is removed. */
export function setUpQuitting(engine: TableSession, projects: Projects): void {
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void Promise.allSettled([engine.close(), projects.whenKept]).then(() => app.exit());
  });
}
