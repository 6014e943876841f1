<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { formatRoughShare } from '#shared/charts/compare/format';
import type { Figure } from '#shared/charts/figure';
import { formatNumber } from '#shared/charts/format';
import { pixelOf, type Layout } from '#shared/charts/layout';
import { nearestOf } from '#shared/numeric/largest';
import CurveCursor from '#renderer/features/compare/pins/CurveCursor.vue';

// Lies over a chart with a point for each feature, and names the one under the pointer.
const { figure, layout, along } = defineProps<{
  figure: Figure;
  layout: Layout;
  /** The axis that the features lie along. In a cloud it is neither. */
  along: 'x' | 'y' | null;
  nameAt: (point: number) => string;
}>();
const emit = defineEmits<{ pick: [point: number] }>();

const pointer = shallowRef<{ offsetX: number; offsetY: number } | null>(null);
const top = computed(() => figure.series[figure.series.length - 1]);

const point = computed(() => {
  if (!pointer.value) return null;
  const [{ offsetX, offsetY }, { x, y }] = [pointer.value, top.value];
  const distances = x.map((_, at) =>
    Math.hypot(
      along === 'y' ? 0 : pixelOf(layout.x, x[at]) - offsetX,
      along === 'x' ? 0 : pixelOf(layout.y, y[at]) - offsetY,
    ),
  );
  return nearestOf(distances, 0);
});

function readings(at: number): [string, number][] {
  if (!along) return (['x', 'y'] as const).map((axis) => [figure[axis].title, top.value[axis][at]]);
  const named = figure.series.filter(({ name }) => name);
  return named.map(({ name, x, y }) => [name, (along === 'x' ? y : x)[at]]);
}

function format(value: number) {
  if (Number.isNaN(value)) return '–';
  return figure.y.unit === 'share' ? formatRoughShare(value) : formatNumber(value);
}

function follow({ offsetX, offsetY }: PointerEvent) {
  pointer.value = { offsetX, offsetY };
}
</script>

<template>
  <div
    class="sensor"
    @pointermove="follow"
    @pointerleave="pointer = null"
    @click="point !== null && emit('pick', point)"
  >
    <CurveCursor
      v-if="point !== null"
      :layout="layout"
      :x="top.x[point]"
      :y="along === 'x' ? undefined : top.y[point]"
    >
      <b>{{ nameAt(point) }}</b>
      <p v-for="[name, value] in readings(point)" :key="name">
        <span class="hint">{{ name }}</span>
        {{ format(value) }}
      </p>
    </CurveCursor>
  </div>
</template>

<style scoped>
p {
  display: flex;
  gap: 10px;
  justify-content: space-between;
}
</style>
