<script setup lang="ts">
import { computed, ref } from 'vue';
import { formatNumber, formatShare } from '#shared/charts/format';
import { screeFigure } from '#shared/charts/reduce/scree-figure';
import { percentKept } from '#shared/decompose/percent';
import type { Spectrum } from '#shared/decompose/spectrum';
import { say } from '#shared/messages/say';
import { useFitSession, useSession } from '#renderer/session/use-session';
import CopyButton from '#renderer/ui/controls/CopyButton.vue';
import type { Cell, GridShape } from '#renderer/ui/grid/cell';
import VirtualGrid from '#renderer/ui/grid/VirtualGrid.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import KChart from './KChart.vue';
import SegmentChoice from '#renderer/ui/controls/SegmentChoice.vue';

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

const FORMS = ['linear', 'log', 'table'] as const;
const { screeScale: scale } = useFitSession().choices.figures;
const { noise, recommended } = useFitSession().aims;
const showsTable = ref(false);

const figure = computed(() =>
  screeFigure(spectrum, k.value, {
    scale: scale.value,
    noise: noise.value,
    range: recommended.value,
  }),
);

function showAs(form: (typeof FORMS)[number]) {
  showsTable.value = form === 'table';
  if (form !== 'table') scale.value = form;
}
</script>

<template>
  <PanelCard
    :about="say(showsTable ? 'terms.eigenvalues' : 'terms.scree')"
    :title="showsTable ? shape.label : figure.title"
  >
    <template #tools>
      <CopyButton v-if="showsTable" :rows="allRows" :table="shape.label" />
      <SegmentChoice
        :aria-label="say('reduce.scree.as')"
        :options="FORMS"
        :value="showsTable ? 'table' : figure.y.log ? 'log' : 'linear'"
        :word="(form) => say(`reduce.scree.${form}`)"
        @choose="showAs"
      />
    </template>
    <VirtualGrid
      v-if="showsTable"
      :shape="shape"
      :cell="cell"
      :corner="say('reduce.column.k')"
      :chosen-row="k - 1"
      @choose="(row) => setK(row + 1)"
    />
    <KChart v-else :figure="figure" :max-k="spectrum.maxK" />
  </PanelCard>
</template>

<style scoped>
.segments {
  flex: none;
  align-self: center;
  font-size: 12px;
}

.segments > :deep(button) {
  height: 22px;
  padding: 0 6px;
}
</style>
