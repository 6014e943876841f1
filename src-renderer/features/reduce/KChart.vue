<script setup lang="ts">
import type { Figure } from '#shared/charts/figure';
import { say } from '#shared/messages/say';
import { useSession } from '#renderer/session/use-session';
import FigureChart from '#renderer/ui/figure/FigureChart.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import KHandle from './KHandle.vue';

defineProps<{ figure: Figure; maxK: number; about: string }>();
const { setK } = useSession().components;
</script>

<template>
  <PanelCard
    :about="about"
    :title="figure.title"
    :hint="maxK > 1 ? say('reduce.dragHint') : undefined"
  >
    <FigureChart v-slot="{ layout }" :figure="figure">
      <KHandle
        v-if="maxK > 1"
        :layout="layout"
        :marker="figure.markers[0]"
        :max-k="maxK"
        :label="say('reduce.marker', { title: figure.title })"
        @move="setK"
      />
    </FigureChart>
  </PanelCard>
</template>
