<script setup lang="ts">
import { computed } from 'vue';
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
          <RowBand v-if="band === 'row'" :result="result" :names="losses.names.value" />
          <template v-else>
            <LossesBand :losses="losses" />
            <FeatureBand :losses="losses" :total="result.analysis.rowsUsed" />
          </template>
        </template>
      </div>
      <LossMap :losses="losses" />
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
</style>
