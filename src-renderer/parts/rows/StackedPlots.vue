<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import type { Figure } from '#shared/charts/figure';
import type { Span } from '#shared/charts/zoom';
import RowPlot from './RowPlot.vue';
import type { Fact } from './RowTooltip.vue';

/** Room for a title and for ticks as long as −0.005. */
const AXIS_WIDTH = 66;

/** The figures have one horizontal axis, and zoom along it together. */
const { figures } = defineProps<{
  figures: Figure[];
  sampled: boolean;
  facts?: (row: number) => Fact[];
}>();
const emit = defineEmits<{ pick: [row: number] }>();

const aligned = computed(() =>
  figures.map((each) => ({ ...each, y: { ...each.y, leastWidth: AXIS_WIDTH } })),
);
const moving = shallowRef<boolean>();
const stretch = shallowRef<Span | null>(null);
watch(
  () => [figures[0].x.title, figures[0].x.min, figures[0].x.max].join(),
  () => (stretch.value = null),
);
</script>

<template>
  <div class="stack">
    <RowPlot
      v-for="(figure, index) in aligned"
      :key="index"
      v-model:moving="moving"
      v-model:stretch="stretch"
      :figure="figure"
      :follows="index > 0"
      :sampled="sampled"
      :facts="facts"
      @pick="emit('pick', $event)"
    />
  </div>
</template>

<style scoped>
.stack {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}

/* The first has the legend and the tools as well. */
.stack > :first-child {
  flex-basis: 28px;
}
</style>
