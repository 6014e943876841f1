import { join } from 'node:path';
import { say } from '#shared/messages/say';
import { resource } from '#main/desktop/platform/resource';
import type { Sample } from './sources';

/** The tables that scripts/build-samples.mjs writes. */
export function samples(): Sample[] {
  const folder = resource('samples');
  return (['penguins', 'cars', 'weather', 'shapes'] as const).map((key) => ({
    path: join(folder, `${key}.csv`),
    name: say(`sample.${key}.name`),
    detail: say(`sample.${key}.detail`),
    credit: say(`sample.${key}.credit`),
  }));
}
