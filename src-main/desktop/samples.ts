import { join } from 'node:path';
import { app } from 'electron';
import { say } from '../../src-shared/messages/say';
import type { Sample } from './sources';

/** The tables that scripts/build-samples.mjs writes. */
export function samples(): Sample[] {
  const folder = join(app.isPackaged ? process.resourcesPath : __dirname, 'samples');
  return (['penguins', 'cars', 'weather', 'shapes'] as const).map((key) => ({
    path: join(folder, `${key}.csv`),
    name: say(`sample.${key}.name`),
    detail: say(`sample.${key}.detail`),
    credit: say(`sample.${key}.credit`),
  }));
}
