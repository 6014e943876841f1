<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { say } from '#shared/messages/say';
import type { TableSummary } from '#shared/protocol/parts/replies';
import { scree } from '#renderer/app/bridge';
import { valueOrReport } from '#renderer/app/notices';
import { useRowPicking } from '#renderer/parts/rows/use-row-picking';
import { useFitSession } from '#renderer/session/use-session';
import { widthFor, type Cell, type GridShape } from '#renderer/ui/grid/cell';
import CopyGrid from '#renderer/ui/grid/CopyGrid.vue';
import GoToRow from '#renderer/ui/grid/GoToRow.vue';
import { usePagedCells, type PageLoader } from '#renderer/ui/grid/use-paged-cells';
import VirtualGrid from '#renderer/ui/grid/VirtualGrid.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';

const { table, pointedColumn } = defineProps<{ table: TableSummary; pointedColumn: string }>();
const { roles } = useFitSession().fit;
const grid = useTemplateRef('grid');

const shape = computed<GridShape>(() => ({
  label: say('data.table'),
  rowCount: table.rows,
  columnCount: table.columns.length,
  columnWidth: (column) => widthFor(table.columns[column], 220),
  heading(column) {
    const { name, content } = table.columns[column];
    return {
      text: name,
      detail: say(`role.${roles.value[column]}`),
      numeric: content === 'numbers',
      highlighted: name === pointedColumn,
    };
  },
}));

const { show, cellAt } = usePagedCells(
  computed<PageLoader<Cell>>(() => {
    const { id } = table;
    return async (rows, columns) => {
      const page = await valueOrReport(scree.cellPage({ table: id, rows, columns }));
      return (
        page &&
        page.cells.map((row, i) =>
          row.map((text, j) => (page.missing[i][j] ? missingCell(text) : { text })),
        )
      );
    };
  }),
);

const textsAt: PageLoader<string> = async (rows, columns) =>
  (await valueOrReport(scree.cellPage({ table: table.id, rows, columns })))?.cells ?? null;

function missingCell(typed: string): Cell {
  const text = typed.trim() || say('data.missingCell');
  return { text, title: say('data.missingCellHint'), look: 'missing' };
}

function cell(row: number, column: number): Cell | undefined {
  const found = cellAt(row, column);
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
      <GoToRow @go="(row) => grid?.showRow(row)" />
      <CopyGrid :shape="shape" :load="textsAt" />
    </template>
    <VirtualGrid ref="grid" :shape="shape" :cell="cell" :picking="useRowPicking" @show="show" />
  </PanelCard>
</template>
