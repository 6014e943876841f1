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
import type { Stretch } from '#renderer/ui/grid/use-scroll-axis';
import VirtualGrid from '#renderer/ui/grid/VirtualGrid.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';

const RANK_WIDTH = 48;
const DIGIT_WIDTH = 8;

const { answered } = defineProps<{ answered: Answered<'composite'> }>();

/** The position among the labels of the one that names the rows, or else of the first. */
const naming = computed(() => {
  const { labels, nameLabel } = answered.result.analysis;
  return { start: Math.max(labels.indexOf(nameLabel ?? -1), 0), count: Math.min(labels.length, 1) };
});

/** The rank, any name, and the score. */
const shape = computed<GridShape>(() => {
  const [{ table, analysis }, { order }] = [answered.result, answered.value];
  const { start, count } = naming.value;
  const labels = analysis.labels.slice(start, start + count).map((label) => table.columns[label]);
  const columns = [
    {
      text: say('composite.rank'),
      numeric: true,
      width: RANK_WIDTH + DIGIT_WIDTH * Math.max(formatCount(order.length).length - 4, 0),
    },
    ...labels.map((label) => ({ text: label.name, numeric: false, width: widthFor(label, 120) })),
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
  const [{ result, question, value }, named] = [answered, naming.value];
  const { id: analysis, labels } = result.analysis;
  const cellsAt = async (rows: number[], columns: Stretch) => {
    // Several pages are asked for at once, and none may end another.
    const lane = `ranking ${rows[0]} ${rows.length}`;
    const page = { ...question, analysis, lane, composite: true, rows, columns };
    return (await valueOrReport(scree.reducedRowsAt(page)))?.cells;
  };
  return ({ start, count }) =>
    inOrderOf(value.order.subarray(start, start + count), async (rows) => {
      const names = await cellsAt(rows, named);
      const numbers =
        names && (await cellsAt(rows, { start: labels.length + question.k, count: 2 }));
      return numbers?.map(([score, rank], at) => [rank, ...(names?.[at] ?? []), score]) ?? null;
    });
});
const { show, cellAt } = usePagedCells(loader);

function cell(row: number, column: number): Cell | undefined {
  const value = cellAt(row, column);
  if (typeof value !== 'number') return value === undefined ? undefined : { text: value ?? '' };
  return { text: column === 0 ? formatCount(value) : formatNumber(value), title: String(value) };
}

/** A copy has the rows' numbers, since no label need tell them apart. */
const numbered = computed(() => {
  const { order } = answered.value;
  return { most: Infinity, picked: { rows: order, total: order.length } };
});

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
    <template #tools
      ><CopyGrid :shape="shape" :load="loader" :numbered="numbered" :title="say('copy.hint')"
    /></template>
    <VirtualGrid :shape="shape" :cell="cell" :corner="say('grid.row')" @show="show" />
  </PanelCard>
</template>
