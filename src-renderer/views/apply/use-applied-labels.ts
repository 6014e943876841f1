import { computedAsync } from '@vueuse/core';
import { computed } from 'vue';
import { scree } from '../../bridge';
import { MOST_LABELS, type UseLabels } from '../../rows/foreign-rows';
import { applied } from '../../stores/apply';

export const useAppliedLabels: UseLabels = (row) => {
  const names = computed(() => {
    const { table, match } = applied.value ?? {};
    return match?.labels.slice(0, MOST_LABELS).map((label) => table?.columns[label].name) ?? [];
  });
  const found = computedAsync(async () => {
    const start = row.value;
    if (!applied.value || names.value.length === 0) return null;
    const page = await scree.appliedPage({
      table: applied.value.table.id,
      kind: 'reduced',
      rows: { start, count: 1 },
      columns: { start: 0, count: names.value.length },
    });
    return page.ok ? { row: start, texts: page.value.cells[0].map(String) } : null;
  }, null);
  return computed(() => {
    const texts = found.value?.row === row.value ? found.value.texts : [];
    return names.value.map((name, at) => [name, texts[at]]);
  });
};
