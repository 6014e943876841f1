<script setup lang="ts">
import { shallowRef } from 'vue';
import type { Figure } from '#shared/charts/figure';
import type { Layout } from '#shared/charts/layout';
import { cellAt, noteAt } from '#shared/charts/meaning/note-at';
import FigureChart from './FigureChart.vue';

// A chart that tells what the pointer is on.
const { figure } = defineProps<{ figure: Figure }>();
const emit = defineEmits<{ cell: [across: string, down: string] }>();

const note = shallowRef<{ text: string; style: Record<string, string> } | null>(null);

function point({ offsetX: x, offsetY: y }: MouseEvent, layout: Layout) {
  const text = noteAt(figure, layout, { x, y });
  // Sliding by the same share as the pointer keeps a long note inside the chart.
  const translate = `${(-100 * x) / layout.width}% calc(-100% - 10px)`;
  note.value = text ? { text, style: { left: `${x}px`, top: `${y}px`, translate } } : null;
}

function click({ offsetX: x, offsetY: y }: MouseEvent, layout: Layout) {
  const cell = cellAt(figure, layout, { x, y });
  if (cell) emit('cell', cell.across, cell.down);
}
</script>

<template>
  <FigureChart v-slot="{ layout }" :figure="figure">
    <div
      class="sensor"
      @mousemove="(event) => point(event, layout)"
      @mouseleave="note = null"
      @click="(event) => click(event, layout)"
    />
    <p v-if="note" class="note floating" role="tooltip" :style="note.style">{{ note.text }}</p>
  </FigureChart>
</template>

<style scoped>
.sensor {
  cursor: auto;
}

.note {
  position: absolute;
  z-index: 5;
  width: max-content;
  max-width: 100%;
  padding: 3px 8px;
  font-size: 12px;
  overflow-wrap: anywhere;
  pointer-events: none;
}
</style>
