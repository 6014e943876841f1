<script setup lang="ts">
import { computed } from 'vue';
import {
  keptCaption,
  sampleCaption,
  scoresFigure,
} from '../../../src-shared/figures/scores-figure';
import { say } from '../../../src-shared/messages/say';
import PanelCard from '../../components/PanelCard.vue';
import RowPlot from '../../rows/RowPlot.vue';
import type { Result } from '../../stores/analysis';
import { k } from '../../stores/reduction';
import { isPlotting, plot } from '../../stores/score-plot';
import ScoresControls from './ScoresControls.vue';

defineProps<{ result: Result }>();

const figure = computed(() => plot.value && scoresFigure(plot.value.points, plot.value));
</script>

<template>
  <PanelCard :title="say('figure.scores.title')">
    <template #tools><ScoresControls :result="result" /></template>
    <template v-if="plot && figure">
      <RowPlot :figure="figure" :sampled="plot.points.total > plot.points.rows.length" :aria-busy="isPlotting" />
      <p class="hint">{{ keptCaption(plot, k) }}</p>
      <p v-if="sampleCaption(plot.points)" class="hint sample">{{ sampleCaption(plot.points) }}</p>
    </template>
    <p v-else-if="isPlotting" class="waiting hint after-a-moment">{{ say('reduce.projecting') }}</p>
  </PanelCard>
</template>

<style scoped>
.sample {
  margin-top: -6px;
}

.waiting {
  margin: auto;
}
</style>
