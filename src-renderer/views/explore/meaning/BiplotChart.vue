<script setup lang="ts">
import { computed, shallowRef, watchEffect } from 'vue';
import { biplot } from '../../../../src-shared/figures/components/plane-figures';
import { sampleCaption } from '../../../../src-shared/figures/scores-figure';
import { say } from '../../../../src-shared/messages/say';
import type { ScoreKind } from '../../../../src-shared/pca/settings';
import type { WeightKind } from '../../../../src-shared/questions/components';
import PanelCard from '../../../components/PanelCard.vue';
import { useAnswer } from '../../../logic/use-answer';
import RowPlot from '../../../rows/RowPlot.vue';
import type { Result } from '../../../stores/analysis';
import { weighing, weightKind } from '../../../stores/meaning';
import { axes, colourBy } from '../../../stores/score-plot';
import ScoresControls from '../../reduce/ScoresControls.vue';
import AnswerFrame from './AnswerFrame.vue';
import { usePlane } from './use-plane';

const MOST_ARROWS = 12;

defineProps<{ result: Result }>();

const scoresFor = (kind: WeightKind): ScoreKind => (kind === 'components' ? 'centred' : 'whitened');

const { answer: arrows, weights, instead, caption } = usePlane(() => weightKind.value, MOST_ARROWS);
const scores = useAnswer('scorePoints', () => {
  const { kind, ...basis } = weighing.value;
  const { x, y } = axes.value;
  return x === y ? null : { ...basis, x, y, scores: scoresFor(kind), colourBy: colourBy.value };
});
const isPending = computed(() => arrows.isPending || scores.isPending.value);

// Points and arrows come apart, and must never be drawn from different questions.
const drawn = shallowRef<(ReturnType<typeof biplot> & { sample: string | null }) | null>(null);
watchEffect(
  () => {
    const points = scores.answered.value?.value;
    if (!points || !weights.value) drawn.value = null;
    else if (!isPending.value)
      drawn.value = { ...biplot(points, weights.value), sample: sampleCaption(points) };
  },
  { flush: 'post' },
);
</script>

<template>
  <PanelCard :title="say('biplot.title')">
    <template #tools><ScoresControls :result="result" /></template>
    <AnswerFrame
      :answer="{ problem: arrows.problem ?? scores.problem.value, isPending, answered: drawn }"
      :instead="instead"
      :captions="drawn ? [drawn.caption, caption, drawn.sample] : []"
    >
      <RowPlot v-if="drawn" :figure="drawn.figure" :sampled="drawn.sample !== null" />
    </AnswerFrame>
  </PanelCard>
</template>
