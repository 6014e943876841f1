<script setup lang="ts">
import { computed } from 'vue';
import { pinnedErrorFigure } from '#shared/charts/compare/pinned-error-figure';
import { MOST_PINS } from '#shared/diagnose/compare/pins';
import { say } from '#shared/messages/say';
import type { AnalysisSummary } from '#shared/protocol/parts/replies';
import FigureChart from '#renderer/ui/figure/FigureChart.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import PinControls from './PinControls.vue';
import { usePins } from './pins';
import PinSensor from './PinSensor.vue';

const { analysis } = defineProps<{ analysis: AnalysisSummary }>();
const { pins } = usePins();

const figure = computed(() => pinnedErrorFigure(analysis.spectrum, pins.value, analysis.heldOut));
</script>

<template>
  <PanelCard
    :about="say('terms.error')"
    class="curve"
    :class="{ 'with-legend': figure.legend }"
    :title="figure.title"
    :hint="say(pins.length < MOST_PINS ? 'compare.curve.hint' : 'compare.curve.full')"
  >
    <template #tools><PinControls :max-k="analysis.spectrum.maxK" /></template>
    <FigureChart v-slot="{ layout }" :figure="figure">
      <PinSensor :layout="layout" :spectrum="analysis.spectrum" :held-out="analysis.heldOut" />
    </FigureChart>
  </PanelCard>
</template>

<style scoped>
.curve.curve {
  gap: 0;
  height: calc(var(--chart-height) + 32px);
  padding-block: 4px 0;
}

.curve.with-legend {
  height: calc(var(--chart-height) + 60px);
}

@container (width < 640px) {
  .curve.curve {
    height: 250px;
  }
}
</style>
