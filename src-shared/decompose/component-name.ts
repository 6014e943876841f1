/** The same in every language, because programs read it from exports. */
export const componentName = (component: number): string => `PC${component + 1}`;

/** What components are called. Whatever is drawn from them carries it along. */
export interface Titles {
  isRotated?: boolean;
  /** The user's names, from the first component on. An empty one is none. */
  componentNames?: readonly string[];
  flips?: readonly number[];
}

export const titlesOf = ({ isRotated = false, componentNames = [], flips = [] }: Titles) => ({
  isRotated,
  componentNames,
  flips,
});

export const nameIn = ({ componentNames }: Titles, component: number): string =>
  componentNames?.at(component) || componentName(component);

export const isFlippedIn = ({ flips }: Titles, component: number): boolean =>
  !!flips?.includes(component);
