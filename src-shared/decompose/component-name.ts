/** The same in every language, because programs read it from exports. */
export const componentName = (component: number): string => `PC${component + 1}`;
