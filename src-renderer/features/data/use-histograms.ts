import { computed, type Ref } from 'vue';
import type { TableSummary } from '#shared/protocol/parts/replies';
import type { Histogram } from '#shared/table/columns/histogram';
import { scree } from '#renderer/app/bridge';
import { valueOrReport } from '#renderer/app/notices';
import { useTiles } from '#renderer/ui/grid/use-tiles';

const BATCH = 100;

/** Looks up the histograms of the columns in view. On a huge file they come late. */
export function useHistograms(table: () => TableSummary, inView: Readonly<Ref<number[]>>) {
  const batchOf = (column: number) => Math.floor(column / BATCH);
  const batches = useTiles(
    computed(() => {
      const { id } = table();
      return (batch: number) =>
        valueOrReport(
          scree.histograms({ table: id, columns: { start: batch * BATCH, count: BATCH } }),
        );
    }),
    computed(() => [...new Set(inView.value.map(batchOf))]),
  );
  return (column: number): Histogram | null =>
    batches.get(batchOf(column))?.[column % BATCH] ?? null;
}
