import * as v from 'valibot';
import { warningNote, type Note } from '#shared/table/note';
import { componentName } from './component-name';

export const LONGEST_NAME = 80;

/** What a component is known again by: how its scores correlate with some features. */
const likeness = v.array(v.strictTuple([v.string(), v.pipe(v.number(), v.finite())]));
export type Likeness = v.InferOutput<typeof likeness>;

/** The user's name and direction for a component. Without a likeness it holds for that place. */
export const namingSchema = v.strictObject({
  component: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  isFlipped: v.boolean(),
  likeness: v.nullable(likeness),
});
export type Naming = v.InferOutput<typeof namingSchema>;

/** The namings as they stand in one fit. Components count from 0, and an empty name is none. */
export interface Placed {
  flips: readonly number[];
  componentNames: readonly string[];
}

export const namingsOf = ({ flips, componentNames }: Placed): Naming[] =>
  [...new Set([...componentNames.keys(), ...flips])]
    .map((component) => ({
      ...{ component, name: componentNames.at(component) ?? '', likeness: null },
      isFlipped: flips.includes(component),
    }))
    .filter(isNaming);

export const isNaming = ({ name, isFlipped }: Naming): boolean => name !== '' || isFlipped;

export function placedOf(namings: readonly Naming[]): Placed {
  const names: string[] = [];
  for (const { component, name } of namings) if (name) names[component] = name;
  return {
    flips: namings.filter(({ isFlipped }) => isFlipped).map(({ component }) => component),
    componentNames: Array.from(names, (name?: string) => name ?? ''),
  };
}

/** A name as it is kept. The component's own number is no name. */
export const tidyName = (typed: string, component: number): string =>
  typed.trim() === componentName(component) ? '' : typed.trim().replace(/\s+/g, ' ');

/** A warning for each naming that has no component in this fit. */
export const lostNamingNotes = (namings: readonly Naming[], places: (number | null)[]): Note[] =>
  namings.flatMap(({ name, component }, naming) => {
    const params = { naming, name, named: String(name !== ''), was: componentName(component) };
    return places[naming] === null ? [warningNote('namingLost', params)] : [];
  });
