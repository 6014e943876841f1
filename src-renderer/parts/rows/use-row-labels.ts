import { computed } from 'vue';
import { useSession } from '#renderer/session/use-session';
import { listedLabels, type UseLabels } from './foreign-rows';
import { useRowTexts } from './use-row-texts';

export const useRowLabels: UseLabels = (row) => {
  const { result } = useSession();
  const labels = computed(() => (result.value ? listedLabels(result.value.analysis) : []));
  const texts = useRowTexts(
    () => [row.value],
    () => labels.value,
  );
  return computed(() =>
    labels.value.map((column, at) => [
      result.value?.table.columns[column].name,
      texts.value.get(row.value)?.[at],
    ]),
  );
};
