<script setup lang="ts">
import { computed } from 'vue';
import { circleFigure } from '../../../../src-shared/figures/components/plane-figures';
import { say } from '../../../../src-shared/messages/say';
import FigureChart from '../../../charts/FigureChart.vue';
import PanelCard from '../../../components/PanelCard.vue';
import AnswerFrame from './AnswerFrame.vue';
import { usePlane } from './use-plane';

const MOST_ARROWS = 30;

const { answer, weights, instead, caption } = usePlane(() => 'correlations', MOST_ARROWS);
const figure = computed(() => weights.value && circleFigure(weights.value));
</script>

<template>
  <PanelCard :title="say('circle.title')">
    <AnswerFrame :answer="answer" :instead="instead" :captions="[say('circle.hint'), caption]">
      <FigureChart v-if="figure" :figure="figure" />
    </AnswerFrame>
  </PanelCard>
</template>
