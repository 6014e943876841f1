import { computedAsync } from '@vueuse/core';
import { computed } from 'vue';
import { worstOf } from '../../../src-shared/figures/rows/distances-figure';
import { distinctNames } from '../../../src-shared/figures/rows/name-rows';
import { scree } from '../../bridge';
import { MOST_LABELS, type UseLabels } from '../../rows/foreign-rows';
import { applied, type Applied } from '../../stores/apply';
import type { Judgement } from '../../stores/apply-result';

async function labelsOf({ table, match }: Applied, row: number): Promise<string[]> {
  const count = Math.min(match.labels.length, MOST_LABELS);
  if (count === 0) return [];
  const page = await scree.appliedPage({
    table: table.id,
    kind: 'reduced',
    rows: { start: row, count: 1 },
    columns: { start: 0, count },
  });
  return page.ok ? page.value.cells[0].map(String) : [];
}

export const useAppliedLabels: UseLabels = (row) => {
  const names = computed(() => {
    const { table, match } = applied.value ?? {};
    return match?.labels.slice(0, MOST_LABELS).map((label) => table?.columns[label].name) ?? [];
  });
  const found = computedAsync(
    async () =>
      applied.value && { row: row.value, texts: await labelsOf(applied.value, row.value) },
    null,
  );
  return computed(() => {
    const texts = found.value?.row === row.value ? found.value.texts : [];
    return names.value.map((name, at) => [name, texts[at]]);
  });
};

/** The worst outliers by the first text label that tells them apart, or else by number. */
export function useOutlierNames(judgement: () => Judgement) {
  const found = computedAsync(async () => {
    const { applied, outliers } = judgement();
    const rows = worstOf(outliers).map(({ row }) => row);
    const labels = await Promise.all(rows.map((row) => labelsOf(applied, row)));
    const { match, table } = applied;
    const naming = match.labels.findIndex(
      (label, at) =>
        table.columns[label].content === 'text' &&
        new Set(labels.map((texts) => texts[at]).filter(Boolean)).size === rows.length,
    );
    return { outliers, texts: new Map(rows.map((row, at) => [row, labels[at][naming] ?? ''])) };
  }, null);
  return computed(() =>
    found.value?.outliers === judgement().outliers ? distinctNames(found.value.texts) : undefined,
  );
}
