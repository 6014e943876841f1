<script setup lang="ts">
import { computed } from 'vue';
import { appliedFigure, trainingCaptions } from '#shared/charts/rows/applied-figure';
import { distancesFigure, worstOf } from '#shared/charts/rows/distances-figure';
import { formatShort } from '#shared/charts/rows/format-short';
import { sampleCaption } from '#shared/charts/rows/scores-figure';
import { say } from '#shared/messages/say';
import { distanceFacts } from '#renderer/parts/rows/distance-facts';
import PlotNotes from '#renderer/parts/rows/PlotNotes.vue';
import RowPlot from '#renderer/parts/rows/RowPlot.vue';
import { useDistinctNames } from '#renderer/parts/rows/use-row-names';
import AxisFields from '#renderer/parts/scores/AxisFields.vue';
import type { NamedModel } from '#renderer/session/apply-session';
import type { Judgement } from '#renderer/session/judging';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';

const NOTICEABLY_WIDER = 1.01;

const { model, judgement } = defineProps<{ model: NamedModel; judgement: Judgement }>();
const emit = defineEmits<{ pick: [row: number] }>();

const scores = computed(() => {
  const figure = appliedFigure(judgement.points, judgement.axes, model);
  if (!figure.series.some(({ name }) => name === say('apply.scores.training'))) return figure;
  return { ...figure, description: say('apply.scores.rounded', { about: figure.description }) };
});
const names = useDistinctNames(() => worstOf(judgement.outliers).map(({ row }) => row));
const distances = computed(() => distancesFigure(judgement.outliers, { names: names.value }));

const limits = computed(() => {
  const { t2, q } = judgement.outliers.limits.newRows;
  const values = { t2: formatShort(t2 ?? NaN), q: formatShort(q ?? NaN) };
  return say(q === null ? 'apply.limit' : 'apply.limits', values);
});

const whyWider = computed(() => {
  const [{ q }, { trainingQ }] = [judgement.outliers.limits.newRows, judgement];
  if (q === null || trainingQ === null || q < NOTICEABLY_WIDER * trainingQ) return null;
  return say('apply.widerQ', { q: formatShort(trainingQ) });
});
</script>

<template>
  <div class="plots">
    <PanelCard :about="say('terms.scores')" :title="scores.title">
      <template #tools> <AxisFields /></template>
      <PlotNotes
        :notes="[sampleCaption(judgement.points), ...trainingCaptions(judgement.axes, model)]"
      >
        <RowPlot :figure="scores" @pick="(row) => emit('pick', row)" />
      </PlotNotes>
    </PanelCard>
    <PanelCard :about="say('terms.distances')" :title="distances.title">
      <PlotNotes :notes="[sampleCaption(judgement.outliers), limits, whyWider]">
        <RowPlot
          :figure="distances"
          :facts="(row) => distanceFacts(judgement.outliers, row)"
          @pick="(row) => emit('pick', row)"
        />
      </PlotNotes>
    </PanelCard>
  </div>
</template>

<style scoped>
.plots {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--gap);
}

@media (width < 640px) {
  .plots.plots {
    flex: none;
    grid-template: 340px 340px / minmax(0, 1fr);
  }
}
</style>
