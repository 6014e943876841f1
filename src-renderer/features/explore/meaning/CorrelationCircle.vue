<script setup lang="ts">
import { computed } from 'vue';
import { circleFigure, ellipseCaption } from '#shared/charts/meaning/plane-figures';
import { say } from '#shared/messages/say';
import AnswerFrame from '#renderer/features/explore/common/AnswerFrame.vue';
import PointedChart from '#renderer/ui/figure/PointedChart.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import { usePlane } from './use-plane';

const MOST_ARROWS = 30;

const { answer, weights, instead, caption } = usePlane(() => 'correlations', MOST_ARROWS);
const figure = computed(() => weights.value && circleFigure(weights.value));
</script>

<template>
  <PanelCard :title="say('circle.title')" :hint="say('circle.axes')">
    <AnswerFrame
      :answer="answer"
      :instead="instead"
      :captions="[say('circle.hint'), weights && ellipseCaption(weights), caption]"
      :tip="say('figure.pointAtTip')"
    >
      <PointedChart v-if="figure" :figure="figure" />
    </AnswerFrame>
  </PanelCard>
</template>
