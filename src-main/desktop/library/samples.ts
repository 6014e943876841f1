import { join } from 'node:path';
import { say } from '#shared/messages/say';
import { resource } from '#engine/runtime/resource';
import type { Sample } from './sources';

const FIRST = ['penguins', 'cars', 'weather', 'shapes'] as const;
const FOR_RECIPES = ['flour', 'genes', 'survey', 'towns', 'employment', 'motors'] as const;

/** The tables that scripts/build-samples.mjs writes, apart from those that only go with another. */
export function samples(): Sample[] {
  return [...FIRST, ...FOR_RECIPES].map((key, at) => ({
    path: join(resource('samples'), `${key}.csv`),
    name: say(`sample.${key}.name`),
    detail: say(`sample.${key}.detail`),
    credit:
      key === 'penguins' || key === 'cars' || key === 'weather' || key === 'employment'
        ? say(`sample.${key}.credit`)
        : say('sample.synthetic'),
    isForRecipe: at >= FIRST.length,
  }));
}
