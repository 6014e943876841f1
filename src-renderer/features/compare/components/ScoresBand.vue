<script setup lang="ts">
import { computed } from 'vue';
import { pinnedScoresFigures } from '#shared/charts/compare/pinned-component-figures';
import { sampleCaption } from '#shared/charts/rows/scores-figure';
import { usePinAnswers } from '#renderer/features/compare/pins/use-pin-answers';
import type { Result } from '#renderer/session/result';
import { useFitSession, useSession } from '#renderer/session/use-session';
import { provideCaptions } from '#renderer/ui/figure/captions';
import FigureLegend from '#renderer/ui/figure/FigureLegend.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import PendingCell from '#renderer/features/compare/pins/PendingCell.vue';
import PinColumns from '#renderer/features/compare/pins/PinColumns.vue';
import RowPlot from '#renderer/parts/rows/RowPlot.vue';
import ScoresColour from '#renderer/parts/scores/ScoresColour.vue';
import { say } from '#shared/messages/say';

defineProps<{ result: Result }>();

const { colourBy, shadeBy } = useFitSession().scorePlot;
const { scores } = useSession().choices;
const { turning } = useSession().components;

const cells = usePinAnswers('scorePoints', (k) => ({
  ...{ k, x: 0, y: k - 1, scores: scores.value, ...turning.value },
  ...{ colourBy: colourBy.value, shadeBy: shadeBy.value },
}));
const plots = computed(() =>
  cells.value.map(({ answer }) => answer && { points: answer.value, k: answer.question.y + 1 }),
);
const figures = computed(() => pinnedScoresFigures(plots.value));
const keyed = computed(() => figures.value.find(Boolean));
const sample = computed(() => plots.value[0] && sampleCaption(plots.value[0].points));
provideCaptions(() => [sample.value]);
</script>

<template>
  <PanelCard
    :about="say('terms.scores')"
    :title="say('compare.scores.title')"
    :hint="sample ?? say('compare.scores.hint')"
  >
    <template #tools><ScoresColour :result="result" /></template>
    <FigureLegend v-if="keyed?.legend" :figure="keyed" />
    <PinColumns v-slot="{ column }" class="filling" in-card>
      <RowPlot
        v-if="figures[column]"
        plain
        :figure="{ ...figures[column], legend: false }"
        :sampled="!!sample"
      />
      <PendingCell v-else :problem="cells[column].problem" />
    </PinColumns>
  </PanelCard>
</template>
