<script setup lang="ts">
import { computed, useId } from 'vue';
import ResultView from '../components/ResultView.vue';
import { isStale } from '../stores/analysis';
import { featureShape } from '../stores/feature-shape';
import { pins } from '../stores/pins';
import ChoiceCards from './compare/ChoiceCards.vue';
import CompareHeadline from './compare/CompareHeadline.vue';
import ErrorCurve from './compare/ErrorCurve.vue';
import FeatureBand from './compare/FeatureBand.vue';
import LossesBand from './compare/LossesBand.vue';
import LossMap from './compare/LossMap.vue';
import PinTabs from './compare/PinTabs.vue';
import RowBand from './compare/RowBand.vue';
import { useLosses } from './compare/use-losses';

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
    <div class="compare" :aria-busy="isStale">
      <CompareHeadline :analysis="result.analysis" />
      <ErrorCurve :analysis="result.analysis" />
      <div v-if="pins.length > 0" class="columns">
        <PinTabs :rank="result.analysis.spectrum.rank" />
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
.compare,
.columns {
  display: flex;
  flex-direction: column;
  gap: 10px;
}

.compare {
  padding: 10px 16px 16px;
}

/* Clear of the tabs, which stay at the top. */
.columns > section,
.columns :deep(section :is(button, input, select)) {
  scroll-margin-top: 46px;
}
</style>
