/** What the fit does with a row. A row that is held out or left out is still projected. */
export const ROW_USE = { fitted: 0, heldOut: 1, leftOut: 2 } as const;
export type RowUse = (typeof ROW_USE)[keyof typeof ROW_USE];

/** A seeded share of the rows, or those with this value in a label column. */
export type Holdout<Column = number> = { share: number } | { column: Column; value: string };
