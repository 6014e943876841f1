import { app } from 'electron';
import type { TableSession } from '../engine/table-session';
import type { Applying } from './applying';
import type { Projects } from './projects';

/** Quits with the window, once the work is kept and any half-written export is removed. */
export function setUpQuitting(engine: TableSession, applying: Applying, projects: Projects): void {
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void Promise.allSettled([engine.close(), applying.close(), projects.whenKept]).then(() =>
      app.exit(),
    );
  });
}
