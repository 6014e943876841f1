import { computed } from 'vue';
import { useAnswer } from '#renderer/session/use-session';

/** The cells of some rows, as typed, by row. A row is absent until its cells have come. */
export function useRowTexts(rows: () => Iterable<number>, columns: () => number[]) {
  const { answered } = useAnswer('rowTexts', () =>
    columns().length > 0 ? { rows: [...rows()].sort((a, b) => a - b), columns: columns() } : null,
  );
  return computed(() => {
    if (answered.value?.question.columns.join() !== columns().join())
      return new Map<number, string[]>();
    const { question, value } = answered.value;
    return new Map(question.rows.map((row, at) => [row, value[at]]));
  });
}
