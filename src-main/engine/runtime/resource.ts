import { join } from 'node:path';

/** A folder of the build. A package keeps these beside its asar archive, and not in it. */
export const resource = (name: 'samples' | 'licences'): string =>
  join(__dirname.replace(/app\.asar[\\/]dist$/, ''), name);
