import { inject, type InjectionKey, type Ref } from 'vue';

/** In a tooltip. */
export const MOST_LABELS = 6;

/** The labels of a row, as pairs of name and text. A text is undefined until it has come. */
export type UseLabels = (row: Readonly<Ref<number>>) => Readonly<Ref<(string | undefined)[][]>>;

/**
 * A screen provides this where its plots show the rows of another table than the open one.
 * They then take no part in the window's selection.
 */
export const FOREIGN_ROWS: InjectionKey<{ useLabels: UseLabels }> = Symbol();

export const useForeignRows = () => inject(FOREIGN_ROWS, null);
