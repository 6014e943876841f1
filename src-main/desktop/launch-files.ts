import { resolve } from 'node:path';
import { app } from 'electron';
import * as v from 'valibot';
import type { Sources } from './sources';
import type { MainWindow } from './window';

const secondLaunch = v.object({ file: v.string() });

/** The file named on this process's command line. */
export function launchFile(): string | null {
  // Unpackaged, the app's own folder follows the executable.
  const named = process.argv.filter((arg) => !arg.startsWith('-')).at(process.defaultApp ? 2 : 1);
  return named ? resolve(named) : null;
}

/** Opens the files that come from outside: at launch, from a second launch, or from the Finder. */
export function setUpLaunchFiles(window: MainWindow, sources: Sources): void {
  const open = (path: string) => window.open(sources.addFile(path));

  const file = launchFile();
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
