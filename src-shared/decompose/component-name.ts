/** The same in every language, because programs read it from exports. */
export const componentName = (component: number): string => `PC${component + 1}`;

/** Gives a component the user's name for it, where there is one. */
export const namer =
  (names: readonly string[] = []) =>
  (component: number): string =>
    names.at(component) || componentName(component);
