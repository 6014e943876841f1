import { inject, type InjectionKey, type Ref } from 'vue';
import type { AnalysisSummary } from '#shared/protocol/parts/replies';

const MOST_LABELS = 6;

/** The labels that a tooltip lists, with the row's name first. */
export function listedLabels({ labels, nameLabel }: Pick<AnalysisSummary, 'labels' | 'nameLabel'>) {
  return nameLabel === null ? [] : [...new Set([nameLabel, ...labels])].slice(0, MOST_LABELS);
}

/** The labels of a row, as pairs of name and text. A text is undefined until it has come. */
export type UseLabels = (row: Readonly<Ref<number>>) => Readonly<Ref<(string | undefined)[][]>>;

/**
 * A screen provides this where its plots show the rows of another table than the open one.
 * They then take no part in the window's selection.
 */
export const FOREIGN_ROWS: InjectionKey<{ useLabels: UseLabels }> = Symbol();

export const useForeignRows = () => inject(FOREIGN_ROWS, null);
