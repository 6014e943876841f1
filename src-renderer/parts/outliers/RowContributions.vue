<script setup lang="ts">
import { computed } from 'vue';
import { contributionsFigure } from '#shared/charts/rows/contributions-figure';
import { blameSentences } from '#shared/charts/rows/outlier-sentences';
import { cutToFit } from '#shared/charts/text-width';
import type { OutlierLimits } from '#shared/diagnose/outliers/distances';
import { judgedAs } from '#shared/diagnose/outliers/outliers';
import { joinSentences, say } from '#shared/messages/say';
import { useNameTexts } from '#renderer/parts/rows/use-row-names';
import type { Answered } from '#renderer/session/answer';
import { provideCaptions } from '#renderer/ui/figure/captions';
import FigureChart from '#renderer/ui/figure/FigureChart.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import PlotMessage from '#renderer/ui/panels/PlotMessage.vue';

const LONGEST_NAME = 260;

const { answer, limits } = defineProps<{
  answer: Answered<'contributions'> | null;
  limits: OutlierLimits;
}>();

const names = useNameTexts(() => (answer ? [answer.question.row] : []));

const title = computed(() => {
  if (!answer) return say('outliers.why.none');
  const { row } = answer.question;
  const name = cutToFit(names.value.get(row)?.[0].trim() ?? '', LONGEST_NAME);
  return say(name ? 'outliers.why.named' : 'outliers.why', { row: row + 1, name });
});

const shown = computed(() => {
  if (!answer?.value) return null;
  const { value } = answer;
  const statistics = limits.training.q === null ? (['t2'] as const) : (['t2', 'q'] as const);
  return {
    sentences: blameSentences(value, limits[judgedAs(value.use)]),
    figures: statistics.map((each) => contributionsFigure(each, value[each])),
  };
});

provideCaptions(() => [title.value, ...(shown.value?.sentences ?? [])]);
</script>

<template>
  <PanelCard :title="title" :hint="answer ? say('outliers.why.hint') : ''">
    <template v-if="shown">
      <p aria-live="polite">{{ joinSentences(shown.sentences) }}</p>
      <div class="charts">
        <FigureChart v-for="(figure, index) in shown.figures" :key="index" :figure="figure" />
      </div>
    </template>
    <PlotMessage v-else :text="say(answer ? 'outliers.why.gap' : 'outliers.why.pick')" />
  </PanelCard>
</template>

<style scoped>
.charts {
  display: flex;
  flex: 1;
  gap: 20px;
  min-height: 0;
}
</style>
