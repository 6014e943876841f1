<script setup lang="ts">
import { computed } from 'vue';
import { endsSentence } from '../../../src-shared/figures/components/wording';
import { say } from '../../../src-shared/messages/say';
import { sayProblem } from '../../../src-shared/problem';
import { useAnswer } from '../../logic/use-answer';
import type { Result } from '../../stores/analysis';
import { component, isRotated, weighing } from '../../stores/meaning';
import { k } from '../../stores/reduction';
import BiplotChart from './meaning/BiplotChart.vue';
import ComponentChart from './meaning/ComponentChart.vue';
import CorrelationCircle from './meaning/CorrelationCircle.vue';
import EndsTable from './meaning/EndsTable.vue';
import MeaningTools from './meaning/MeaningTools.vue';
import WeightHeatMap from './meaning/WeightHeatMap.vue';
import WeightTable from './meaning/WeightTable.vue';

defineProps<{ result: Result }>();

const { answered, problem, isPending } = useAnswer('componentEnds', () => ({
  ...weighing.value,
  components: [component.value],
}));

const sentence = computed(() => {
  if (!answered.value) return say('weights.waiting');
  const { value, question } = answered.value;
  return endsSentence(value[0], question.rotation === 'varimax');
});
</script>

<template>
  <div class="meaning">
    <div class="top">
      <p v-if="problem" class="sentence complaint" role="alert">{{ sayProblem(problem) }}</p>
      <p v-else class="sentence" :aria-busy="isPending">{{ sentence }}</p>
      <MeaningTools />
      <p v-if="isRotated && !problem" class="hint">{{ say('meaning.rotated', { k }) }}</p>
    </div>
    <div v-if="answered" class="panels">
      <EndsTable :result="result" />
      <ComponentChart :result="result" />
      <CorrelationCircle />
      <BiplotChart :result="result" />
      <WeightHeatMap />
      <WeightTable :result="result" />
    </div>
  </div>
</template>

<style scoped>
.meaning,
.top {
  display: flex;
  flex-direction: column;
  gap: 10px;
}

.sentence {
  font-size: 14px;
  overflow-wrap: anywhere;
}

.panels {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  grid-template-rows: 400px 480px 560px;
  gap: var(--gap);
}

@container (width < 900px) {
  .panels {
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: 200px 400px 480px 480px 560px 400px;
  }
}
</style>
