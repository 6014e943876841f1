/** A column of numbers on its way into the PCA. A step may drop, add or derive them. */
export interface Feature {
  name: string;
  /** The table's column that it comes from. */
  column: string;
  /** Of a category: the value for which it is 1. */
  level?: string;
}

export const featureNamed = (name: string): Feature => ({ name, column: name });

export const namesOfFeatures = (features: readonly Feature[]): string[] =>
  features.map(({ name }) => name);
