<script setup lang="ts">
import { computed } from 'vue';
import { formatNumber } from '#shared/charts/format';
import { say } from '#shared/messages/say';
import type { FeatureMatrix } from '#shared/protocol/questions/meaning';
import {
  namesInCells,
  nameWidth,
  NUMBER_WIDTH,
  type Cell,
  type GridShape,
} from '#renderer/ui/grid/cell';
import VirtualGrid from '#renderer/ui/grid/VirtualGrid.vue';

const { shown } = defineProps<{ shown: FeatureMatrix }>();

const shape = computed<GridShape>(() => {
  const { kind, names } = shown;
  return {
    label: say(`matrix.${kind}`),
    rowCount: names.length,
    columnCount: names.length + 1,
    columnWidth: (column) =>
      Math.max(nameWidth(column ? [names[column - 1]] : names), NUMBER_WIDTH),
    heading: (column) => ({ text: names[column - 1] ?? say('role.feature'), numeric: column > 0 }),
  };
});

const short = computed(() => namesInCells(shown.names, shape.value.columnWidth(0)));

function cell(row: number, column: number): Cell {
  if (column === 0) return { text: short.value(shown.names[row]), title: shown.names[row] };
  const value = shown.matrix.values[row * shown.names.length + column - 1];
  return { text: formatNumber(value), title: String(value) };
}
</script>

<template>
  <VirtualGrid :shape="shape" :cell="cell" :corner="say('meaning.table.rank')" />
</template>
