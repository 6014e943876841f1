<script setup lang="ts">
import { computed } from 'vue';
import { pinnedErrorFigure } from '#shared/charts/compare/pinned-error-figure';
import { pinnedOutcomeFigure } from '#shared/charts/compare/pinned-outcome-figure';
import { percentLost } from '#shared/decompose/percent';
import type { OutcomeCurve } from '#shared/diagnose/outcome/outcome-curve';
import { scoreAt } from '#shared/diagnose/outcome/outcome-text';
import { say, joinSentences } from '#shared/messages/say';
import type { AnalysisSummary } from '#shared/protocol/parts/replies';
import { useFitSession } from '#renderer/session/use-session';
import { usePins } from './pins';
import FigureChart from '#renderer/ui/figure/FigureChart.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import PinControls from './PinControls.vue';
import PinSensor from './PinSensor.vue';
import { MOST_PINS } from '#shared/diagnose/compare/pins';
import { outcomeSample } from '#shared/charts/reduce/outcome-figure';

const { analysis } = defineProps<{ analysis: AnalysisSummary }>();

const { outcome } = useFitSession().aims;
const { pins } = usePins();

const error = computed(() => pinnedErrorFigure(analysis.spectrum, pins.value, analysis.heldOut));
const predicting = computed(() => outcome.value && pinnedOutcomeFigure(outcome.value, pins.value));

function errorAt(k: number) {
  const { spectrum, heldOut } = analysis;
  const share = percentLost(spectrum.errorRatios[k - 1]);
  return heldOut
    ? say('compare.curve.both', { k, share, heldOut: percentLost(heldOut.errorRatios[k - 1]) })
    : say('figure.marker', { k, share });
}

const scoreLabel = (curve: OutcomeCurve) => (k: number) =>
  say('figure.marker', { k, share: scoreAt(curve, k) });
</script>

<template>
  <div class="curves">
    <PanelCard
      :about="say('terms.error')"
      :title="error.title"
      :hint="say(pins.length < MOST_PINS ? 'compare.curve.hint' : 'compare.curve.full')"
    >
      <template #tools><PinControls :max-k="analysis.spectrum.maxK" /></template>
      <FigureChart v-slot="{ layout }" :figure="error">
        <PinSensor :layout="layout" :max-k="analysis.spectrum.maxK" :label-at="errorAt" />
      </FigureChart>
    </PanelCard>
    <PanelCard
      v-if="outcome && predicting"
      :about="joinSentences([say('terms.outcome'), ...(predicting.captions ?? [])])"
      :title="predicting.title"
      :hint="outcomeSample(outcome)"
    >
      <FigureChart v-slot="{ layout }" :figure="predicting">
        <PinSensor
          :layout="layout"
          :max-k="outcome.scores.length"
          :label-at="scoreLabel(outcome)"
        />
      </FigureChart>
    </PanelCard>
  </div>
</template>

<style scoped>
.curves {
  display: flex;
  gap: 8px;
}

.curves > .card {
  flex: 2;
  gap: 0;
  height: clamp(150px, 100vh - 720px, 280px);
  padding-block: 4px 0;
}

.curves > .card:first-child {
  flex: 3 1 160px;
}

@container (width < 1000px) {
  .curves > .card:not(:last-child) :deep(.heading > .hint) {
    display: none;
  }
}

@container (width < 700px) {
  .curves {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .curves > .card {
    height: 230px;
  }
}
</style>
