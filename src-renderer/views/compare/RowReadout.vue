<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Figure } from '../../../src-shared/figures/figure';
import { formatNumber } from '../../../src-shared/figures/format';
import { nearestOf } from '../../../src-shared/compare/largest';
import { valueAt, type Layout } from '../../../src-shared/figures/lay-out';
import CurveCursor from './CurveCursor.vue';

// Lies over the curves of a row, and names the feature under the pointer.
const { figure, layout } = defineProps<{
  figure: Figure;
  layout: Layout;
  nameAt: (point: number) => string;
}>();

const pixel = ref<number | null>(null);
const point = computed(() =>
  pixel.value === null ? null : nearestOf(figure.series[0].x, valueAt(layout.x, pixel.value)),
);
</script>

<template>
  <div class="sensor" @pointermove="pixel = $event.offsetX" @pointerleave="pixel = null">
    <CurveCursor v-if="point !== null" :layout="layout" :x="figure.series[0].x[point]">
      <b>{{ nameAt(point) }}</b>
      <p v-for="{ name, y } in figure.series" :key="name">
        <span class="hint">{{ name }}</span>
        {{ Number.isNaN(y[point]) ? '–' : formatNumber(y[point]) }}
      </p>
    </CurveCursor>
  </div>
</template>

<style scoped>
.sensor {
  position: absolute;
  inset: 0;
}

p {
  display: flex;
  gap: 10px;
  justify-content: space-between;
}
</style>
