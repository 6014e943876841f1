<script setup lang="ts">
import { computed, reactive } from 'vue';
import {
  weightBarsFigure,
  weightCurveFigure,
  weightPictureFigure,
} from '../../../../src-shared/figures/components/weight-figures';
import { titleOfOne } from '../../../../src-shared/figures/components/wording';
import FigureChart from '../../../charts/FigureChart.vue';
import PanelCard from '../../../components/PanelCard.vue';
import ShapeChoice from '../../../components/ShapeChoice.vue';
import { useAnswer } from '../../../logic/use-answer';
import type { Result } from '../../../stores/analysis';
import { featureShape } from '../../../stores/feature-shape';
import { component, isRotated, weighing, weightKind } from '../../../stores/meaning';
import AnswerFrame from './AnswerFrame.vue';
import { useStrongest } from './use-strongest';

const MOST_BARS = 20;

const { result } = defineProps<{ result: Result }>();

const isPlain = computed(() => featureShape.value.kind === 'plain');
const { answer, weights, noMatch, caption } = useStrongest(() =>
  isPlain.value ? { components: [component.value], most: MOST_BARS } : null,
);
const whole = reactive(
  useAnswer('wholeComponent', () =>
    isPlain.value ? null : { ...weighing.value, component: component.value },
  ),
);

const title = computed(() =>
  titleOfOne({ kind: weightKind.value, isRotated: isRotated.value }, component.value),
);
const figure = computed(() => {
  const shape = featureShape.value;
  if (shape.kind === 'plain') return weights.value && weightBarsFigure(weights.value);
  // The shape belongs to the newest result, whose features may be others.
  if (whole.answered?.result.analysis.id !== result.analysis.id) return null;
  return shape.kind === 'series'
    ? weightCurveFigure(whole.answered.value, shape.axis)
    : weightPictureFigure(whole.answered.value, result.analysis, shape.width);
});
</script>

<template>
  <PanelCard :title="title">
    <template #tools><ShapeChoice /></template>
    <AnswerFrame
      v-bind="isPlain ? { answer, instead: noMatch, captions: [caption] } : { answer: whole }"
    >
      <FigureChart v-if="figure" :figure="figure" />
    </AnswerFrame>
  </PanelCard>
</template>
