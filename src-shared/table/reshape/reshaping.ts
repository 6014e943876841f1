import type { ReadingOptions } from '#shared/table/settings';

/** What the controls for transposing, pivoting and joining offer, and what they found. */
export interface Reshaping {
  /** The first columns, as the file has them. */
  columns?: string[];
  /** Those of them that were left out, since they describe the features. */
  annotations?: string[];
  /** The one whose cells name the features of a transposed table. */
  namer?: string;
  /** The top left corner of what transposing would give, where it is suggested. */
  corner?: string[][];
  /** The columns of names and of values, where the table looks long. */
  long?: [string, string];
  /** The columns of each table that could be the key of a join, and the pair in use. */
  keys?: { ours: string[]; theirs: string[]; used?: [string, string] };
}

/** Under two readings of another shape, columns of one name are not the same column. */
export const shapeKeyOf = ({ transpose = false, pivot }: ReadingOptions): string =>
  JSON.stringify([transpose, pivot]);
