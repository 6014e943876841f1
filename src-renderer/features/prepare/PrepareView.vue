<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import { stepsThatAreOn } from '#shared/prepare/step-choice';
import ResultNotes from '#renderer/parts/result/ResultNotes.vue';
import TroubleCard from '#renderer/parts/result/TroubleCard.vue';
import { useFitSession } from '#renderer/session/use-session';
import PlotMessage from '#renderer/ui/panels/PlotMessage.vue';
import AdviceList from './AdviceList.vue';
import GapsBand from './GapsBand.vue';
import StepEffect from './StepEffect.vue';
import TrialsBand from './trials/TrialsBand.vue';
import { usePreparing } from './use-preparing';

const { isStale, lastResult, problem } = useFitSession().fit;
const { misread } = useFitSession().reading;
const { advised, gaps } = usePreparing();

const headline = computed(() => {
  if (!lastResult.value) return '';
  const { preparation, analysis } = lastResult.value;
  const counts = { features: analysis.features.length, rows: analysis.rowsUsed };
  return say('prepare.headline', { steps: stepsThatAreOn(preparation.steps).length, ...counts });
});
</script>

<template>
  <main class="stacked">
    <ResultNotes>
      <div v-if="lastResult" class="result-sentence" :aria-busy="isStale">
        <h1>{{ headline }}</h1>
        <p>{{ say(problem ? 'prepare.lastGood' : 'prepare.repeated') }}</p>
      </div>
    </ResultNotes>
    <TroubleCard />
    <template v-if="lastResult">
      <AdviceList v-if="advised && !problem" :advice="advised.advice" />
      <StepEffect />
      <TrialsBand />
      <GapsBand v-if="gaps?.value.columns.length" :gaps="gaps.value" :result="gaps.result" />
    </template>
    <PlotMessage v-else-if="!problem && !misread" :text="say('reduce.waiting')" waiting />
  </main>
</template>

<style scoped>
main {
  container-type: inline-size;
}
</style>
