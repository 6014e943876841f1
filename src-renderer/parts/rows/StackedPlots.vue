<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import type { Figure } from '#shared/charts/figure';
import { panelled } from '#shared/charts/panels';
import { markSelected } from '#shared/charts/rows/mark-selected';
import { seenThrough, type Span } from '#shared/charts/zoom';
import { joinList, say } from '#shared/messages/say';
import { useSession } from '#renderer/session/use-session';
import RowPlot from './RowPlot.vue';
import type { Fact } from './RowTooltip.vue';

/** Room for a title and for ticks as long as −0.005. */
const AXIS_WIDTH = 66;

/** The figures have one horizontal axis, and zoom along it together. */
const { figures, names } = defineProps<{
  figures: Figure[];
  /** What each of them shows. */
  names: string[];
  sampled: boolean;
  facts?: (row: number) => Fact[];
}>();
const emit = defineEmits<{ pick: [row: number] }>();

const aligned = computed(() =>
  figures.map((each) => ({ ...each, y: { ...each.y, leastWidth: AXIS_WIDTH } })),
);
const moving = shallowRef<boolean>();
const stretch = shallowRef<Span | null>(null);
const { selection } = useSession();
const whole = computed(() => {
  const [[{ id, x }], selected] = [figures, selection?.selected.value];
  const rows = figures
    .map((each) => seenThrough(each, { x: stretch.value ?? each.x, y: each.y }))
    .map((each) => [selected ? markSelected(each, selected) : each]);
  const title = say('order.title', { name: joinList(names), by: x.title });
  return rows.length > 1 ? panelled(rows, { id: `${id}-panels`, title }) : undefined;
});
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
      :whole="whole"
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
