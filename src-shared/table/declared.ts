/** What a file with a schema says of one of its columns. */
export interface Declared {
  /**
   * What its numbers stand for, where they measure nothing. `codes` have a word each, but the file
   * does not say whether they have an order.
   */
  kind?: 'index' | 'names' | 'codes';
  /** A variable label, such as the wording of a question. */
  description?: string;
  /** The list that it is an item of. */
  partOf?: string;
  /** The word for each code. */
  valueLabels?: Map<string, string>;
}

/** By column. */
export type ValueLabels = Map<number, Map<string, string>>;

export const valueLabelsOf = (declared: Declared[]): ValueLabels =>
  new Map(
    declared.flatMap(({ valueLabels }, column) => (valueLabels ? [[column, valueLabels]] : [])),
  );
