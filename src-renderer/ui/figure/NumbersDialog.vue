<script setup lang="ts">
import type { FigureTable } from '#shared/charts/figure-as-table';
import { formatCount, formatNumber } from '#shared/charts/format';
import { textWidth } from '#shared/charts/text-width';
import { say } from '#shared/messages/say';
import CopyButton from '#renderer/ui/controls/CopyButton.vue';
import type { Cell, GridShape } from '#renderer/ui/grid/cell';
import VirtualGrid from '#renderer/ui/grid/VirtualGrid.vue';
import ModalDialog from '#renderer/ui/panels/ModalDialog.vue';

const COLUMN = { narrowest: 90, widest: 240, padding: 24, fontSize: 13, rowsMeasured: 50 };

const { title, table } = defineProps<{ title: string; description: string; table: FigureTable }>();
defineEmits<{ close: [] }>();

const { headings, rows } = table;
const columns = headings.map((text, column) => {
  const names = rows
    .slice(0, COLUMN.rowsMeasured)
    .map((row) => row[column])
    .filter((value) => typeof value === 'string');
  const need = Math.max(...[text, ...names].map((name) => textWidth(name, COLUMN.fontSize)));
  return {
    text,
    numeric: names.length === 0,
    isWhole: rows.every((row) => Number.isSafeInteger(row[column] ?? 0)),
    width: Math.min(Math.max(need + COLUMN.padding, COLUMN.narrowest), COLUMN.widest),
  };
});
const shape: GridShape = {
  label: title,
  rowCount: rows.length,
  columnCount: columns.length,
  columnWidth: (column) => columns[column].width,
  heading: (column) => ({ text: columns[column].text, numeric: columns[column].numeric }),
};

function cell(row: number, column: number): Cell {
  const value = rows[row][column];
  if (typeof value !== 'number') return { text: value ?? '' };
  const format = columns[column].isWhole ? formatCount : formatNumber;
  return { text: format(value), title: String(value) };
}
</script>

<template>
  <Teleport to="body">
    <ModalDialog class="numbers" :title="title" @close="$emit('close')">
      <template #tools><CopyButton :rows="() => [headings, ...rows]" /></template>
      <slot />
      <p class="hint">{{ description }}</p>
      <VirtualGrid :shape="shape" :cell="cell" :corner="say('figure.table.line')" />
    </ModalDialog>
  </Teleport>
</template>

<style scoped>
.numbers {
  width: min(760px, 90vw);
  height: min(560px, 85vh);
}
</style>
