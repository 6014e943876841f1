import { computedAsync } from '@vueuse/core';
import { computed } from 'vue';
import { worstOf } from '#shared/charts/rows/distances-figure';
import { distinctNames } from '#shared/charts/rows/name-rows';
import { scree } from '#renderer/app/bridge';
import { listedLabels, type UseLabels } from '#renderer/parts/rows/foreign-rows';
import { aboutNewRows, type Applied } from '#renderer/session/apply-session';
import type { Judgement } from '#renderer/session/judging';
import { useApplySession } from '#renderer/session/use-session';

/** The texts of the listed labels, so the row's name comes first. */
async function labelsOf(applied: Applied, row: number): Promise<string[]> {
  const { analysis } = applied;
  const places = listedLabels(analysis).map((label) => analysis.labels.indexOf(label));
  if (places.length === 0) return [];
  const page = await scree.reducedPage({
    ...aboutNewRows(applied),
    kind: 'reduced',
    rows: { start: row, count: 1 },
    columns: { start: 0, count: Math.max(...places) + 1 },
  });
  return page.ok ? places.map((at) => String(page.value.cells[0][at])) : [];
}

export const useAppliedLabels: UseLabels = (row) => {
  const { applied } = useApplySession();
  const names = computed(() => {
    const { table, analysis } = applied.value ?? {};
    return analysis ? listedLabels(analysis).map((label) => table?.columns[label].name) : [];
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

/** The worst outliers by their names, or by number where those do not tell them apart. */
export function useOutlierNames(judgement: () => Judgement) {
  const session = useApplySession();
  const found = computedAsync(async () => {
    const [{ outliers }, applied] = [judgement(), session.applied.value];
    if (!applied) return null;
    const rows = worstOf(outliers).map(({ row }) => row);
    const labels = await Promise.all(rows.map((row) => labelsOf(applied, row)));
    return { outliers, texts: new Map(rows.map((row, at) => [row, labels[at][0] ?? ''])) };
  }, null);
  return computed(() =>
    found.value?.outliers === judgement().outliers ? distinctNames(found.value.texts) : undefined,
  );
}
