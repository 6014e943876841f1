<script setup lang="ts">
import { computed } from 'vue';
import { countSentences } from '#shared/charts/rows/outlier-sentences';
import { sayProblem } from '#shared/messages/problem';
import { joinSentences, say } from '#shared/messages/say';
import OutlierControls from '#renderer/parts/rows/OutlierControls.vue';
import type { Result } from '#renderer/session/result';
import { useAnswer, useSession } from '#renderer/session/use-session';
import PlotMessage from '#renderer/ui/panels/PlotMessage.vue';
import DistancesPlot from './DistancesPlot.vue';
import OutlierList from './OutlierList.vue';
import RowContributions from './RowContributions.vue';
import { useFocusedRow } from './use-focused-row';

defineProps<{ result: Result }>();
const { confidence } = useSession().choices;
const { k } = useSession().components;

const { answered, problem, isPending } = useAnswer('outliers', () => ({
  k: k.value,
  confidence: confidence.value,
}));
/** Null also where there is no limit to judge by. */
const judged = computed(() =>
  answered.value?.value.limits.training.t2 === null ? null : answered.value,
);
const { contributions, focus } = useFocusedRow(() => judged.value);

const sentences = computed(() => {
  if (!judged.value) return [];
  const { value, question, result } = judged.value;
  const gaps = result.table.rows - value.total;
  return [
    ...countSentences(value, question.confidence),
    ...(gaps > 0 ? [say('rows.gaps', { count: gaps })] : []),
  ];
});
</script>

<template>
  <div class="stacked outliers">
    <p class="sentence" aria-live="polite" :aria-busy="isPending">
      {{ sentences[0] }} <span class="aside">{{ joinSentences(sentences.slice(1)) }}</span>
    </p>
    <OutlierControls />
    <div v-if="judged" class="panels" :aria-busy="isPending">
      <DistancesPlot :answer="judged" :focus="focus" />
      <OutlierList :answer="judged" />
      <RowContributions class="across" :answer="contributions" :limits="judged.value.limits" />
    </div>
    <PlotMessage v-else-if="answered" :text="say('outliers.noLimits', answered.question)" />
    <PlotMessage v-else-if="problem" :text="sayProblem(problem)" />
    <PlotMessage v-else waiting :text="say('outliers.judging')" />
  </div>
</template>

<style scoped>
.outliers {
  gap: 10px;
}

.sentence {
  min-height: 1.4em;
}

.panels {
  display: grid;
  flex: 1;
  grid-template: minmax(320px, 1fr) 270px / minmax(0, 4fr) minmax(0, 3fr);
  gap: var(--gap);
}

@container (width < 1060px) {
  .panels {
    grid-template: 340px 290px 280px / minmax(0, 1fr);
  }

  /* Between the plot and the list, it is in view after a click in either. */
  .across {
    grid-row: 2;
  }
}
</style>
