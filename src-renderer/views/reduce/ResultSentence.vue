<script setup lang="ts">
import { computed } from 'vue';
import { percentKept, percentLost } from '../../../src-shared/messages/percent';
import { say } from '../../../src-shared/messages/say';
import type { AnalysisSummary } from '../../../src-shared/replies';
import { k, threshold } from '../../stores/reduction';

const { analysis } = defineProps<{ analysis: AnalysisSummary }>();

const headline = computed(() =>
  say('common.result', {
    k: k.value,
    share: percentKept(analysis.spectrum.cumulative[k.value - 1], threshold.value),
    features: analysis.features.length,
  }),
);

const explanation = computed(() => {
  if (k.value === analysis.spectrum.rank) return say('reduce.everything');
  const lost = percentLost(analysis.spectrum.errorRatios[k.value - 1], threshold.value);
  return threshold.value === undefined
    ? say('reduce.byCount', { k: k.value, lost })
    : say('reduce.byThreshold', { k: k.value, lost, threshold: threshold.value });
});

const heldOut = computed(() => {
  if (!analysis.heldOut) return '';
  const { rows, errorRatios } = analysis.heldOut;
  return say('holdout.result', { rows, lost: percentLost(errorRatios[k.value - 1]) });
});
</script>

<template>
  <div class="result-sentence" aria-live="polite">
    <h1>{{ headline }}</h1>
    <p>{{ explanation }} {{ heldOut }}</p>
  </div>
</template>
