<script setup lang="ts">
import { computed, reactive } from 'vue';
import {
  weightBarsFigure,
  weightCurveFigure,
  weightPictureFigure,
} from '#shared/charts/meaning/weight-figures';
import { titleOfOne } from '#shared/charts/meaning/wording';
import { say } from '#shared/messages/say';
import AnswerFrame from '#renderer/features/explore/common/AnswerFrame.vue';
import { useMeaning } from '#renderer/features/explore/common/meaning';
import ShapeChoice from '#renderer/parts/result/ShapeChoice.vue';
import type { Result } from '#renderer/session/result';
import { useAnswer, useFitSession } from '#renderer/session/use-session';
import PointedChart from '#renderer/ui/figure/PointedChart.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import { MOST_LISTED, useStrongest } from './use-strongest';

const { result } = defineProps<{ result: Result }>();
const { featureShape } = useFitSession();
const { isRotated, titles } = useFitSession().components;
const { component, weighing, weightKind } = useMeaning();

const isPlain = computed(() => featureShape.value.kind === 'plain');
const { answer, weights, noMatch, caption } = useStrongest(() =>
  isPlain.value ? { components: [component.value], most: MOST_LISTED } : null,
);
const whole = reactive(
  useAnswer('wholeComponents', () =>
    isPlain.value ? null : { ...weighing.value, components: [component.value] },
  ),
);

const title = computed(() =>
  titleOfOne(
    { ...titles.value, kind: weightKind.value, isRotated: isRotated.value },
    component.value,
  ),
);
const greyCaption = computed(() =>
  featureShape.value.kind === 'image' && result.analysis.constants.length > 0
    ? say('meaning.picture.constant')
    : null,
);
const figure = computed(() => {
  const shape = featureShape.value;
  if (shape.kind === 'plain') return weights.value && weightBarsFigure(weights.value);
  if (!whole.reply) return null;
  return shape.kind === 'series'
    ? weightCurveFigure(whole.reply, shape.axis)
    : weightPictureFigure(whole.reply, result.analysis, shape.width);
});
</script>

<template>
  <PanelCard :title="title">
    <template #tools><ShapeChoice /></template>
    <AnswerFrame
      v-bind="
        isPlain
          ? { answer, instead: noMatch, captions: [caption] }
          : { answer: whole, captions: [greyCaption] }
      "
    >
      <PointedChart v-if="figure" :figure="figure" />
    </AnswerFrame>
  </PanelCard>
</template>
