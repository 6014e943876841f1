import { computed } from 'vue';
import { BY_NUMBER, orderingBy } from '#shared/charts/rows/in-order';
import { useAnswer, useSession } from '#renderer/session/use-session';

/** The label that rows are drawn in the order of: the chosen one, or else the first of dates. */
export function useOrderLabel() {
  const { result, choices } = useSession();
  return computed(() => {
    const chosen = choices.figures.orderBy.value;
    if (!result.value || chosen === 'number') return undefined;
    const { analysis, table } = result.value;
    const named = analysis.labels.find((label) => table.columns[label].name === chosen?.label);
    return named ?? analysis.timeLabels.at(0);
  });
}

/** Where these rows stand in that order. Null until it is known. */
export function useOrdering(rows: () => Iterable<number> | null) {
  const column = useOrderLabel();
  const { answered, problem, isPending } = useAnswer('labelScale', () => {
    const wanted = rows();
    if (!wanted || column.value === undefined) return null;
    return { column: column.value, rows: [...new Set(wanted)].sort((a, b) => a - b) };
  });
  const ordering = computed(() => {
    if (column.value === undefined) return BY_NUMBER;
    return answered.value && orderingBy(answered.value.value, answered.value.question.rows);
  });
  return { ordering, problem, isPending };
}
