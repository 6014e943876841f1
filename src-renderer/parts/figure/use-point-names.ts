import { computed } from 'vue';
import type { Figure } from '#shared/charts/figure';
import { formatCount } from '#shared/charts/format';
import type { RowNames } from '#shared/charts/rows/name-rows';
import { namesOnOffer, rowsDrawn } from '#shared/charts/styled/named-points';
import type { FigureStyle } from '#shared/protocol/figure-styles';
import { useWrittenLabel } from '#renderer/parts/rows/use-row-names';
import { useRowTexts } from '#renderer/parts/rows/use-row-texts';
import { useSession } from '#renderer/session/use-session';

export type PointNames = ReturnType<typeof usePointNames>;

/** What the points of a figure are called in its file. */
export function usePointNames(figure: () => Figure, style: () => FigureStyle) {
  const { result, choices } = useSession();
  const writtenLabel = useWrittenLabel();
  const rows = computed(() => rowsDrawn(figure()));
  const labels = computed(() => result.value?.analysis.labels ?? []);
  const nameOf = (column: number) => result.value?.table.columns[column].name ?? '';

  /** Null for the rows' numbers. */
  const column = computed(() => {
    const wanted = style().nameFrom ?? choices.figures.naming.value;
    if (wanted === 'number') return null;
    const chosen = labels.value.find((label) => nameOf(label) === wanted?.label);
    return chosen ?? writtenLabel.value ?? result.value?.analysis.nameLabel ?? null;
  });
  const asked = computed(() => {
    const isNeeded = rows.value.length > 0 && !['shown', 'none'].includes(style().named);
    return isNeeded ? column.value : null;
  });
  const texts = useRowTexts(
    () => rows.value,
    () => (asked.value === null ? [] : [asked.value]),
  );
  const names: RowNames = (row) =>
    column.value === null ? formatCount(row + 1) : texts.value.get(row)?.[0].trim();

  return {
    ...{ rows, labels, column, nameOf, names },
    onOffer: computed(() => namesOnOffer(figure(), names)),
    areComing: computed(
      () => asked.value !== null && !rows.value.every((row) => texts.value.has(row)),
    ),
  };
}
