import { computed } from 'vue';
import { formatCount } from '#shared/charts/format';
import { distinctNames, type RowNames } from '#shared/charts/rows/name-rows';
import { result } from '#renderer/session/fit';
import { naming } from '#renderer/session/score-plot';
import { useRowTexts } from './use-row-texts';

/** The label that the user chose to write beside points, while it is one. */
export const writtenLabel = computed(() => {
  const chosen = naming.value;
  if (!result.value || chosen === null || chosen === 'number') return undefined;
  const { analysis, table } = result.value;
  return analysis.labels.find((label) => table.columns[label].name === chosen.label);
});

/** The label that names the rows, as a list of one or none. */
export const nameColumns = computed(() => {
  const best = result.value?.analysis.nameLabel ?? null;
  return best === null ? [] : [best];
});

/** What to write beside these rows' points. Undefined for no rows, or no names. */
export function useRowNames(rows: () => Float64Array | undefined) {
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
  const texts = useRowTexts(
    () => new Set(rows()),
    () => nameColumns.value,
  );
  return computed(() =>
    distinctNames(new Map([...texts.value].map(([row, [text]]) => [row, text]))),
  );
}
