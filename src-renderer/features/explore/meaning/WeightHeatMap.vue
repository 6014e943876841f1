<script setup lang="ts">
import { computed } from 'vue';
import { weightHeatFigure } from '#shared/charts/meaning/weight-figures';
import { say } from '#shared/messages/say';
import AnswerFrame from '#renderer/features/explore/common/AnswerFrame.vue';
import { provideCaptions } from '#renderer/ui/figure/captions';
import PointedChart from '#renderer/ui/figure/PointedChart.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import { useOverview } from './use-overview';
import { MOST_LISTED, useStrongest } from './use-strongest';

const MOST_COMPONENTS = 10;

const { components, hint } = useOverview(MOST_COMPONENTS);
const { answer, weights, noMatch, caption } = useStrongest(() => ({
  components: components.value,
  most: MOST_LISTED,
}));
const figure = computed(() => weights.value && weightHeatFigure(weights.value));

provideCaptions(() => [hint.value]);
</script>

<template>
  <PanelCard :title="say('meaning.heat')" :hint="hint">
    <AnswerFrame :answer="answer" :instead="noMatch" :captions="[caption]">
      <PointedChart v-if="figure" :figure="figure" />
    </AnswerFrame>
  </PanelCard>
</template>
