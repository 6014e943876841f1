import { join } from 'node:path';
import { app } from 'electron';

/** A folder of the build that a package keeps outside its asar archive. */
export const resource = (name: 'samples' | 'licences'): string =>
  join(app.isPackaged ? process.resourcesPath : __dirname, name);
