<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import type { Outcome } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import type { CellPage, TableSummary } from '#shared/protocol/parts/replies';
import { clamp } from '#shared/numeric/clamp';
import { scree } from '#renderer/app/bridge';
import { valueOrReport } from '#renderer/app/notices';
import FilterButton from '#renderer/parts/columns/FilterButton.vue';
import OrderBar from '#renderer/parts/columns/OrderBar.vue';
import { inOrderOf, useRowOrder } from '#renderer/parts/columns/use-row-order';
import { useRowPicking } from '#renderer/parts/rows/use-row-picking';
import { useFitSession } from '#renderer/session/use-session';
import { useSize } from '#renderer/ui/controls/use-size';
import { widthFor, type Cell, type GridShape } from '#renderer/ui/grid/cell';
import CopyGrid from '#renderer/ui/grid/CopyGrid.vue';
import GoToRow from '#renderer/ui/grid/GoToRow.vue';
import { usePagedCells, type PageLoader } from '#renderer/ui/grid/use-paged-cells';
import VirtualGrid from '#renderer/ui/grid/VirtualGrid.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';

const { table, pointedColumn } = defineProps<{ table: TableSummary; pointedColumn: string }>();
const { roles } = useFitSession().fit;
const order = useRowOrder(computed(() => ({ table })));
const isFiltering = ref(false);
const grid = useTemplateRef('grid');

const { width } = useSize(computed(() => grid.value?.$el as HTMLElement | null));
/** A long column leaves room for a second beside it. */
const widest = computed(() => clamp(width.value * 0.4, 120, 220));

const shape = computed<GridShape>(() => ({
  label: say('data.table'),
  rowCount: order.rows.value?.length ?? table.rows,
  ...(order.rows.value && { listed: { rows: order.rows.value, of: table.rows } }),
  columnCount: table.columns.length,
  columnWidth: (column) => widthFor(table.columns[column], widest.value),
  heading(column) {
    const { name, content, description } = table.columns[column];
    return {
      text: name,
      detail: say(`role.${roles.value[column]}`),
      title: description && `${name}\n${description}`,
      numeric: content === 'numbers',
      highlighted: name === pointedColumn,
      sort: order.sortingOf({ column }),
    };
  },
}));

/** Asks for pages of the rows as they are listed. */
function pagesOf(lane: string): PageLoader<{ text: string; isMissing: boolean }> {
  const [{ id }, listed] = [table, order.rows.value];
  async function linesOf(reply: Promise<Outcome<CellPage>>) {
    const page = await valueOrReport(reply);
    return (
      page &&
      page.cells.map((row, i) => row.map((text, j) => ({ text, isMissing: page.missing[i][j] })))
    );
  }
  return (rows, columns) =>
    listed
      ? inOrderOf(listed.subarray(rows.start, rows.start + rows.count), (ascending) =>
          linesOf(scree.cellsAt({ analysis: id, lane, rows: ascending, columns })),
        )
      : linesOf(scree.cellPage({ table: id, rows, columns }));
}

const { show, cellAt } = usePagedCells(computed(() => pagesOf('grid')));

const textsAt: PageLoader<string> = async (rows, columns) =>
  (await pagesOf('copy')(rows, columns))?.map((row) => row.map(({ text }) => text)) ?? null;

function missingCell(typed: string): Cell {
  const text = typed.trim() || say('data.missingCell');
  return { text, title: say('data.missingCellHint'), look: 'missing' };
}

function cell(row: number, column: number): Cell | undefined {
  const read = cellAt(row, column);
  const found = read?.isMissing ? missingCell(read.text) : read;
  return found && roles.value[column] === 'ignored' ? { ...found, look: 'muted' } : found;
}

defineExpose({ showColumn: (column: number) => grid.value?.showColumn(column) });
</script>

<template>
  <PanelCard
    :title="shape.label"
    :hint="say('grid.size', { rows: shape.rowCount, columns: shape.columnCount })"
  >
    <template #tools>
      <FilterButton @click="isFiltering = true" />
      <GoToRow v-if="!shape.listed" @go="(row) => grid?.showRow(row)" />
      <CopyGrid :shape="shape" :load="textsAt" />
    </template>
    <OrderBar v-model="isFiltering" :order="order" :table="table" />
    <VirtualGrid
      ref="grid"
      :aria-busy="order.isPending.value"
      :shape="shape"
      :cell="cell"
      :picking="useRowPicking"
      @show="show"
      @sort="(column) => column !== null && order.sortBy({ column })"
    />
  </PanelCard>
</template>

<style scoped>
/* The tools need the room, and the header tells the size too. */
@media (1000px <= width < 1160px) {
  .card :deep(.heading > .hint) {
    display: none;
  }
}
</style>
