import { computed } from 'vue';
import { formatCount } from '#shared/charts/format';
import { distinctNames, type RowNames } from '#shared/charts/rows/name-rows';
import { useSession } from '#renderer/session/use-session';
import { useRowTexts } from './use-row-texts';

/** The label that the user chose to write beside points, while it is one. */
export function useWrittenLabel() {
  const { result, choices } = useSession();
  return computed(() => {
    const chosen = choices.figures.naming.value;
    if (!result.value || chosen === null || chosen === 'number') return undefined;
    const { analysis, table } = result.value;
    return analysis.labels.find((label) => table.columns[label].name === chosen.label);
  });
}

/** The texts of the label that names the rows, if one does. */
export function useNameTexts(rows: () => Iterable<number>) {
  const { result } = useSession();
  const column = computed(() => result.value?.analysis.nameLabel ?? null);
  return useRowTexts(rows, () => (column.value === null ? [] : [column.value]));
}

/** What to write beside these rows' points. Undefined for no rows, or no names. */
export function useRowNames(rows: () => Float64Array | undefined) {
  const { naming } = useSession().choices.figures;
  const writtenLabel = useWrittenLabel();
  const texts = useRowTexts(
    () => rows() ?? [],
    () => (rows() && writtenLabel.value !== undefined ? [writtenLabel.value] : []),
  );
  return computed<RowNames | undefined>(() => {
    if (rows() && naming.value === 'number') return (row) => formatCount(row + 1);
    const found = texts.value;
    return found.size > 0 ? (row) => found.get(row)?.[0] : undefined;
  });
}

/** A few rows by their names, or by number where that does not tell them apart. */
export function useDistinctNames(rows: () => number[]) {
  const texts = useNameTexts(() => new Set(rows()));
  return computed(() =>
    distinctNames(new Map([...texts.value].map(([row, [text]]) => [row, text]))),
  );
}
