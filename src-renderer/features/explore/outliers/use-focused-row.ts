import { computed, ref, watch } from 'vue';
import { firstInOrder, WORST_FIRST } from '#shared/diagnose/outliers/outliers';
import { listRows } from '#shared/table/row-set';
import type { Answered } from '#renderer/session/answer';
import { useAnswer, useFitSession } from '#renderer/session/use-session';

/** The contributions of the row that was last selected alone, or else of the worst outlier. */
export function useFocusedRow(outliers: () => Answered<'outliers'> | null) {
  const { result, reading, selection } = useFitSession();
  const { selected, selectedCount } = selection;
  const picked = ref<number>();
  watch(reading.opened, () => (picked.value = undefined), { flush: 'sync' });
  watch(
    selected,
    (rows) => {
      if (rows && selectedCount.value === 1) [picked.value] = listRows(rows);
    },
    { immediate: true },
  );

  const row = computed(
    () => picked.value ?? firstInOrder(outliers()?.value.listed ?? [], WORST_FIRST).at(0)?.row,
  );
  const { answered } = useAnswer('contributions', () => {
    const judged = outliers();
    if (row.value === undefined || judged?.result !== result.value) return null;
    return { k: judged.question.k, row: row.value };
  });

  const contributions = computed(() => (row.value === undefined ? null : answered.value));
  /** Its place in the plot, once both are about the same fit and k. */
  const focus = computed(() => {
    const [found, judged] = [contributions.value, outliers()];
    if (!found?.value || found.result !== judged?.result) return null;
    const { k, row } = found.question;
    return k === judged.question.k
      ? { row, t2: found.value.t2.total, q: found.value.q.total }
      : null;
  });

  return { contributions, focus };
}
