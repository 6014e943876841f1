<script setup lang="ts">
import { computed, useId } from 'vue';
import ResultNotes from '#renderer/parts/result/ResultNotes.vue';
import ResultView from '#renderer/parts/result/ResultView.vue';
import { useFitSession } from '#renderer/session/use-session';
import ChoiceCards from './ChoiceCards.vue';
import CompareHeadline from './CompareHeadline.vue';
import FeatureBand from './losses/FeatureBand.vue';
import LossesBand from './losses/LossesBand.vue';
import LossMap from './losses/LossMap.vue';
import { useLosses } from './losses/use-losses';
import ErrorCurve from './pins/ErrorCurve.vue';
import { usePins } from './pins/pins';
import PinTabs from './pins/PinTabs.vue';
import RowBand from './row/RowBand.vue';

const { featureShape, isStale } = useFitSession();
const { pins } = usePins();

const losses = useLosses();

/** A curve or a picture says more than any one of its features, so it comes first. */
const bands = computed(() =>
  featureShape.value.kind === 'plain' ? ['features', 'row'] : ['row', 'features'],
);

const featureBand = useId();

/** The heat map lies far below the plots that a click in it changes. */
function showFeature(feature: number) {
  losses.choose(feature);
  document.getElementById(featureBand)?.scrollIntoView({ block: 'nearest' });
}
</script>

<template>
  <ResultView v-slot="{ result }">
    <div class="stacked compare" :aria-busy="isStale">
      <ResultNotes><CompareHeadline :analysis="result.analysis" /></ResultNotes>
      <ErrorCurve :analysis="result.analysis" />
      <div v-if="pins.length > 0" class="columns">
        <PinTabs :max-k="result.analysis.spectrum.maxK" />
        <ChoiceCards :result="result" />
        <template v-for="band in bands" :key="band">
          <RowBand v-if="band === 'row'" :result="result" :losses="losses" />
          <template v-else>
            <LossesBand :losses="losses" />
            <FeatureBand :id="featureBand" :losses="losses" :total="result.analysis.rowsUsed" />
          </template>
        </template>
      </div>
      <LossMap :losses="losses" @choose="showFeature" />
    </div>
  </ResultView>
</template>

<style scoped>
/* The curve and the two rows of plots share what the text leaves of the window's height. */
.compare {
  --chart-height: clamp(136px, (100vh - 490px) / 3, 280px);
  gap: 8px;
  padding: 6px 16px 16px;
}

/* One sheet, so that each k reads as a column from top to bottom. */
.columns {
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}

.columns > .card {
  gap: 0;
  padding: 0 14px;
  border-width: 1px 0 0;
  border-radius: 0;
  background: none;
}

.columns > .card > :deep(.heading) {
  align-items: center;
  height: auto;
  margin: 0 -14px;
  padding: 1px 14px;
  background: color-mix(in srgb, var(--page) 60%, var(--surface));
}

.columns > .card :deep(.cell) {
  padding-block: 4px 2px;
}

.columns > .card :deep(:is(.field, .segments)) {
  height: 24px;
  font-size: 12px;
}

.columns > .card :deep(.segments > button) {
  height: auto;
}

/* Clear of the tabs, which stay at the top. */
.columns > section,
.columns :deep(section :is(button, input, select)) {
  scroll-margin-top: 46px;
}
</style>
