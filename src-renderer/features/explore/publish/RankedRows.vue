<script setup lang="ts">
import { computed } from 'vue';
import { formatCount, formatNumber } from '#shared/charts/format';
import { joinSentences, say } from '#shared/messages/say';
import { scree } from '#renderer/app/bridge';
import { valueOrReport } from '#renderer/app/notices';
import { inOrderOf } from '#renderer/parts/columns/use-row-order';
import type { Answered } from '#renderer/session/answer';
import { NUMBER_WIDTH, widthFor, type Cell, type GridShape } from '#renderer/ui/grid/cell';
import CopyGrid from '#renderer/ui/grid/CopyGrid.vue';
import { usePagedCells, type PageLoader } from '#renderer/ui/grid/use-paged-cells';
import VirtualGrid from '#renderer/ui/grid/VirtualGrid.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';

const MOST_LABELS = 2;
const RANK_WIDTH = 56;

const { answered } = defineProps<{ answered: Answered<'composite'> }>();

/** The rank, the first labels, and the score. */
const shape = computed<GridShape>(() => {
  const [{ table, analysis }, { order }] = [answered.result, answered.value];
  const labels = analysis.labels.slice(0, MOST_LABELS).map((label) => table.columns[label]);
  const columns = [
    { text: say('composite.rank'), numeric: true, width: RANK_WIDTH },
    ...labels.map((label) => ({ text: label.name, numeric: false, width: widthFor(label, 130) })),
    { text: say('composite.score'), numeric: true, width: NUMBER_WIDTH },
  ];
  return {
    label: say('explore.ranking'),
    rowCount: order.length,
    listed: { rows: order, of: table.rows },
    columnCount: columns.length,
    columnWidth: (column) => columns[column].width,
    heading: (column) => ({ text: columns[column].text, numeric: columns[column].numeric }),
  };
});

/** The cells are those of the exported table, so the two cannot differ. */
const loader = computed<PageLoader<string | number | null>>(() => {
  const { result, question, value } = answered;
  const { id: analysis, labels } = result.analysis;
  const cellsAt = async (rows: number[], start: number, count: number) => {
    // Several pages are asked for at once, and none may end another.
    const lane = `ranking ${rows[0]} ${rows.length}`;
    const page = { ...question, analysis, lane, composite: true, rows, columns: { start, count } };
    return (await valueOrReport(scree.reducedRowsAt(page)))?.cells;
  };
  return ({ start, count }) =>
    inOrderOf(value.order.subarray(start, start + count), async (rows) => {
      const names = await cellsAt(rows, 0, Math.min(labels.length, MOST_LABELS));
      const numbers = names && (await cellsAt(rows, labels.length + question.k, 2));
      return numbers?.map(([score, rank], at) => [rank, ...(names?.[at] ?? []), score]) ?? null;
    });
});
const { show, cellAt } = usePagedCells(loader);

function cell(row: number, column: number): Cell | undefined {
  const value = cellAt(row, column);
  if (typeof value !== 'number') return value === undefined ? undefined : { text: value ?? '' };
  return { text: column === 0 ? formatCount(value) : formatNumber(value), title: String(value) };
}

const hint = computed(() => {
  const count = answered.value.order.length;
  return say('composite.ranked', { count, unranked: answered.result.table.rows - count });
});
</script>

<template>
  <PanelCard
    :title="shape.label"
    :about="joinSentences([say('composite.about'), say('composite.ties')])"
    :hint="hint"
  >
    <template #tools><CopyGrid :shape="shape" :load="loader" /></template>
    <VirtualGrid :shape="shape" :cell="cell" :corner="say('grid.row')" @show="show" />
  </PanelCard>
</template>
