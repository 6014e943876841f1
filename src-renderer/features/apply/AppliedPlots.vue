<script setup lang="ts">
import { computed } from 'vue';
import { appliedFigure, trainingCaptions } from '#shared/charts/rows/applied-figure';
import { formatShort } from '#shared/charts/rows/format-short';
import { sampleCaption } from '#shared/charts/rows/scores-figure';
import { say } from '#shared/messages/say';
import DistancesPlot from '#renderer/parts/outliers/DistancesPlot.vue';
import OutlierPanels from '#renderer/parts/outliers/OutlierPanels.vue';
import RowContributions from '#renderer/parts/outliers/RowContributions.vue';
import { useFocusedRow } from '#renderer/parts/outliers/use-focused-row';
import PlotNotes from '#renderer/parts/rows/PlotNotes.vue';
import RowPlot from '#renderer/parts/rows/RowPlot.vue';
import AxisFields from '#renderer/parts/scores/AxisFields.vue';
import type { NamedModel } from '#renderer/session/apply-session';
import type { Judgement } from '#renderer/session/judging';
import type { Result } from '#renderer/session/result';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';

const NOTICEABLY_WIDER = 1.01;

const { result, model, judgement, monitors } = defineProps<{
  result: Result;
  model: NamedModel;
  judgement: Judgement;
  /** Control charts and the list of outliers, in place of the scores. */
  monitors: boolean;
}>();
const picked = defineModel<number | null>('picked', { required: true });

const scores = computed(() => {
  const figure = appliedFigure(judgement.points, judgement.axes, model);
  if (!figure.series.some(({ name }) => name === say('apply.scores.training'))) return figure;
  return { ...figure, description: say('apply.scores.rounded', { about: figure.description }) };
});

const answer = computed(() => ({
  result,
  question: { k: model.k, confidence: judgement.confidence },
  value: judgement.outliers,
}));
const { contributions, focus } = useFocusedRow(() => (monitors ? null : answer.value), picked);

const notes = computed(() => {
  const [{ t2, q }, { trainingQ }] = [judgement.outliers.limits.newRows, judgement];
  const values = { t2: formatShort(t2 ?? NaN), q: formatShort(q ?? NaN) };
  const isWider = q !== null && trainingQ !== null && q >= NOTICEABLY_WIDER * trainingQ;
  return [
    say(q === null ? 'apply.limit' : 'apply.limits', values),
    isWider && say('apply.widerQ', { q: formatShort(trainingQ) }),
  ];
});
</script>

<template>
  <OutlierPanels v-if="monitors" v-model:picked="picked" :answer="answer" :notes="notes" in-order />
  <div v-else class="plots" :class="{ explained: contributions }">
    <PanelCard :about="say('terms.scores')" :title="scores.title">
      <template #tools> <AxisFields /></template>
      <PlotNotes
        :notes="[sampleCaption(judgement.points), ...trainingCaptions(judgement.axes, model)]"
      >
        <RowPlot :figure="scores" @pick="picked = $event" />
      </PlotNotes>
    </PanelCard>
    <DistancesPlot :answer="answer" :focus="focus" :notes="notes" @pick="picked = $event" />
    <RowContributions
      v-if="contributions"
      class="across"
      :answer="contributions"
      :limits="judgement.outliers.limits"
    />
  </div>
</template>

<style scoped>
.plots {
  display: grid;
  flex: 3 0 310px;
  grid-auto-rows: 250px;
  grid-template: minmax(310px, 1fr) / repeat(2, minmax(0, 1fr));
  gap: var(--gap);
}

.explained {
  flex-basis: auto;
}

@media (width < 640px) {
  .plots {
    flex: none;
    grid-template: 340px 340px / minmax(0, 1fr);
  }
}
</style>
