<script setup lang="ts">
// A chart against k, on which k can be dragged.
import { computed } from 'vue';
import type { Figure } from '#shared/charts/figure';
import { useSession } from '#renderer/session/use-session';
import FigureChart from '#renderer/ui/figure/FigureChart.vue';
import KHandle from './KHandle.vue';
import { say } from '#shared/messages/say';

const { figure } = defineProps<{ figure: Figure; maxK: number }>();

const { k, setK } = useSession().components;
const marker = computed(() => figure.markers.find(({ x }) => x === k.value));
</script>

<template>
  <FigureChart v-slot="{ layout }" :figure="figure">
    <KHandle
      v-if="maxK > 1"
      :layout="layout"
      :marker="marker ?? { x: k, y: figure.y.min, label: say('compare.k', { k }) }"
      :max-k="maxK"
      :label="say('reduce.marker', { title: figure.title })"
      @move="setK"
    />
  </FigureChart>
</template>
