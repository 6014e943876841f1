<script setup lang="ts">
import { computed, shallowRef, watchEffect } from 'vue';
import { biplot } from '#shared/charts/meaning/plane-figures';
import { flatPlane } from '#shared/charts/rows/cloud-figures';
import { sampleCaption } from '#shared/charts/rows/scores-figure';
import type { ScoreKind } from '#shared/decompose/settings';
import type { WeightKind } from '#shared/decompose/weights';
import { say } from '#shared/messages/say';
import type { NamedWeights } from '#shared/protocol/questions/meaning';
import AnswerFrame from '#renderer/features/explore/common/AnswerFrame.vue';
import { useMeaning } from '#renderer/features/explore/common/meaning';
import RowPlot from '#renderer/parts/rows/RowPlot.vue';
import AxisFields from '#renderer/parts/scores/AxisFields.vue';
import { rowsInScores } from '#renderer/parts/scores/rows-in-scores';
import ScoresColour from '#renderer/parts/scores/ScoresColour.vue';
import type { Answered } from '#renderer/session/answer';
import type { Result } from '#renderer/session/result';
import { useAnswer, useFitSession } from '#renderer/session/use-session';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import { usePlane } from './use-plane';

const MOST_ARROWS = 12;

defineProps<{ result: Result }>();
const { ignoresLeftOut } = useFitSession().choices.figures;
const { axes } = useFitSession().components;
const { colourBy, shadeBy } = useFitSession().scorePlot;
const { weighing, weightKind } = useMeaning();

const scoresFor = (kind: WeightKind): ScoreKind => (kind === 'components' ? 'centred' : 'whitened');

const { answer: arrows, weights, instead, caption } = usePlane(() => weightKind.value, MOST_ARROWS);
const scores = useAnswer('scorePoints', () => {
  const { kind, ...basis } = weighing.value;
  const { x, y } = axes.value;
  const colours = { colourBy: colourBy.value, shadeBy: shadeBy.value };
  return x === y ? null : { ...basis, x, y, scores: scoresFor(kind), ...colours };
});
const isPending = computed(() => arrows.isPending || scores.isPending.value);

function draw({ result, question, value: points }: Answered<'scorePoints'>, weights: NamedWeights) {
  return {
    ...biplot(points, weights, { ignoresLeftOut: ignoresLeftOut.value }),
    sample: sampleCaption(points),
    rowsInside: rowsInScores({ ...question, result }, flatPlane(question)),
  };
}

// Points and arrows come apart, and must never be drawn from different questions.
const drawn = shallowRef<ReturnType<typeof draw> | null>(null);
watchEffect(
  () => {
    if (!scores.answered.value || !weights.value) drawn.value = null;
    else if (!isPending.value) drawn.value = draw(scores.answered.value, weights.value);
  },
  { flush: 'post' },
);
</script>

<template>
  <PanelCard :about="say('terms.biplot')" :title="say('biplot.title')">
    <template #tools><AxisFields /><ScoresColour :result="result" /></template>
    <AnswerFrame
      :answer="{ problem: arrows.problem ?? scores.problem.value, isPending, answered: drawn }"
      :instead="instead"
      :captions="drawn ? [drawn.caption, caption, drawn.sample] : []"
    >
      <RowPlot
        v-if="drawn"
        :figure="drawn.figure"
        :sampled="drawn.sample !== null"
        :rows-inside="drawn.rowsInside"
      />
    </AnswerFrame>
  </PanelCard>
</template>
