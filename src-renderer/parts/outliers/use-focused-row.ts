import { computed, type Ref } from 'vue';
import type { Answered } from '#renderer/session/answer';
import { useAnswer, useSession } from '#renderer/session/use-session';

/** The contributions of a row, and its place in the plots of these outliers. */
export function useFocusedRow(
  outliers: () => Answered<'outliers'> | null,
  row: Readonly<Ref<number | null>>,
) {
  const { result } = useSession();
  const { answered } = useAnswer('contributions', () => {
    const judged = outliers();
    if (row.value === null || judged?.result !== result.value) return null;
    return { k: judged.question.k, row: row.value };
  });

  const contributions = computed(() => (row.value === null ? null : answered.value));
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
