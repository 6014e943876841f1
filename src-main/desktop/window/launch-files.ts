import { app } from 'electron';
import * as v from 'valibot';
import type { Sources } from '#main/desktop/library/sources';
import type { MainWindow } from './window';

const secondLaunch = v.object({ file: v.string() });

/** Opens the files that come from outside: at launch, from a second launch, or from the Finder. */
export function setUpLaunchFiles(window: MainWindow, sources: Sources, file: string | null): void {
  const open = (path: string) => window.open(sources.addFile(path));

  if (file) open(file);

  app.on('second-instance', (_event, _argv, _folder, launch) => {
    if (v.is(secondLaunch, launch)) open(launch.file);
    window.bringToFront();
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open(path);
  });
}
