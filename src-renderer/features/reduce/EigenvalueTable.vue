<script setup lang="ts">
import { computed } from 'vue';
import { formatNumber, formatShare } from '#shared/charts/format';
import { percentKept } from '#shared/decompose/percent';
import type { Spectrum } from '#shared/decompose/spectrum';
import { say } from '#shared/messages/say';
import { useSession } from '#renderer/session/use-session';
import CopyButton from '#renderer/ui/controls/CopyButton.vue';
import type { Cell, GridShape } from '#renderer/ui/grid/cell';
import VirtualGrid from '#renderer/ui/grid/VirtualGrid.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';

const { spectrum } = defineProps<{ spectrum: Spectrum }>();
const { k, setK, threshold } = useSession().components;

const COLUMNS = ['eigenvalue', 'share', 'cumulative'] as const;

const shape = computed<GridShape>(() => ({
  label: say('reduce.eigenvalues'),
  rowCount: spectrum.maxK,
  columnCount: COLUMNS.length,
  columnWidth: () => 80,
  heading: (column) => ({ text: say(`reduce.column.${COLUMNS[column]}`), numeric: true }),
}));

function cell(row: number, column: number): Cell {
  const look = row < k.value ? undefined : 'muted';
  switch (COLUMNS[column]) {
    case 'eigenvalue': {
      const eigenvalue = spectrum.eigenvalues[row];
      return { text: formatNumber(eigenvalue), title: String(eigenvalue), look };
    }
    case 'share':
      return { text: formatShare(spectrum.explained[row]), look };
    case 'cumulative':
      return { text: percentKept(spectrum.cumulative[row], threshold.value), look };
  }
}

function allRows() {
  const { maxK, eigenvalues, explained, cumulative } = spectrum;
  return [
    (['k', ...COLUMNS] as const).map((column) => say(`reduce.column.${column}`)),
    ...Array.from({ length: maxK }, (_, i) => [i + 1, eigenvalues[i], explained[i], cumulative[i]]),
  ];
}
</script>

<template>
  <PanelCard
    :about="say('terms.eigenvalues')"
    :title="shape.label"
    :hint="say('reduce.eigenvaluesHint')"
  >
    <template #tools><CopyButton :rows="allRows" :table="shape.label" /></template>
    <VirtualGrid
      :shape="shape"
      :cell="cell"
      :corner="say('reduce.column.k')"
      :chosen-row="k - 1"
      @choose="(row) => setK(row + 1)"
    />
  </PanelCard>
</template>
