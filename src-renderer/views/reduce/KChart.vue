<script setup lang="ts">
import type { Figure } from '../../../src-shared/figures/figure';
import { say } from '../../../src-shared/messages/say';
import FigureChart from '../../charts/FigureChart.vue';
import KHandle from '../../charts/KHandle.vue';
import PanelCard from '../../components/PanelCard.vue';
import { setK } from '../../stores/reduction';

defineProps<{ figure: Figure; rank: number; about: string }>();
</script>

<template>
  <PanelCard
    :about="about"
    :title="figure.title"
    :hint="rank > 1 ? say('reduce.dragHint') : undefined"
  >
    <FigureChart v-slot="{ layout }" :figure="figure">
      <KHandle
        v-if="rank > 1"
        :layout="layout"
        :marker="figure.markers[0]"
        :rank="rank"
        :label="say('reduce.marker', { title: figure.title })"
        @move="setK"
      />
    </FigureChart>
  </PanelCard>
</template>
