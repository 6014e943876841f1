<script setup lang="ts">
import { computed } from 'vue';
import { weightHeatFigure } from '../../../../src-shared/figures/components/weight-figures';
import { say } from '../../../../src-shared/messages/say';
import { componentName } from '../../../../src-shared/pca/component-name';
import FigureChart from '../../../charts/FigureChart.vue';
import PanelCard from '../../../components/PanelCard.vue';
import { indexesOf } from '../../../logic/use-scroll-axis';
import { component } from '../../../stores/meaning';
import { k } from '../../../stores/reduction';
import AnswerFrame from './AnswerFrame.vue';
import { useStrongest } from './use-strongest';

const MOST = { components: 10, features: 30 };

/** Of many kept components, the stretch that holds the chosen one. */
const start = computed(
  () => Math.floor(Math.min(component.value, k.value - 1) / MOST.components) * MOST.components,
);
const count = computed(() => Math.min(k.value - start.value, MOST.components));

const { answer, weights, noMatch, caption } = useStrongest(() => ({
  components: indexesOf({ start: start.value, count: count.value }),
  most: MOST.features,
}));

const figure = computed(() => weights.value && weightHeatFigure(weights.value));
const part = computed(() => {
  const [first, last] = [start.value, start.value + count.value - 1].map(componentName);
  return count.value < k.value ? say('meaning.heat.part', { first, last, k: k.value }) : undefined;
});
</script>

<template>
  <PanelCard :title="say('meaning.heat')" :hint="part">
    <AnswerFrame :answer="answer" :instead="noMatch" :captions="[caption]">
      <FigureChart v-if="figure" :figure="figure" />
    </AnswerFrame>
  </PanelCard>
</template>
