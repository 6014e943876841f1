<script setup lang="ts">
import { computed } from 'vue';
import {
  distancesFigure,
  isByRow,
  worstOf,
  type DistancesOptions,
} from '#shared/charts/rows/distances-figure';
import { limitsCaption } from '#shared/charts/rows/outlier-sentences';
import { isSampled, sampleCaption } from '#shared/charts/rows/scores-figure';
import { say } from '#shared/messages/say';
import type { Outline } from '#shared/numeric/outline';
import { scree } from '#renderer/app/bridge';
import { valueOrReport } from '#renderer/app/notices';
import { distanceFacts } from '#renderer/parts/rows/distance-facts';
import PlotNotes from '#renderer/parts/rows/PlotNotes.vue';
import RowPlot from '#renderer/parts/rows/RowPlot.vue';
import { useDistinctNames } from '#renderer/parts/rows/use-row-names';
import type { Answered } from '#renderer/session/answer';
import { useSession } from '#renderer/session/use-session';
import { provideCaptions } from '#renderer/ui/figure/captions';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';

const { answer, focus } = defineProps<{
  answer: Answered<'outliers'>;
  focus: DistancesOptions['focus'];
}>();
const { ignoresLeftOut } = useSession().choices.figures;

const byRow = computed(() => isByRow(answer.value));
const names = useDistinctNames(() =>
  [...worstOf(answer.value), ...(focus ? [focus] : [])].map(({ row }) => row),
);
const figure = computed(() =>
  distancesFigure(answer.value, {
    focus,
    names: names.value,
    ignoresLeftOut: ignoresLeftOut.value,
  }),
);

function rowsInside(outline: Outline) {
  const question = { analysis: answer.result.analysis.id, k: answer.question.k };
  return valueOrReport(scree.rowsInDistances({ ...question, outline, byRow: byRow.value }));
}

provideCaptions(() => [limitsCaption(answer.value, 'training')]);
</script>

<template>
  <PanelCard
    :about="say('terms.distances')"
    :title="figure.title"
    :hint="limitsCaption(answer.value, 'training')"
  >
    <PlotNotes
      :notes="[
        byRow && say('outliers.noQ', { k: answer.question.k }),
        sampleCaption(answer.value),
        limitsCaption(answer.value, 'newRows'),
      ]"
    >
      <RowPlot
        :figure="figure"
        :facts="(row) => distanceFacts(answer.value, row, focus)"
        :sampled="isSampled(answer.value)"
        :rows-inside="rowsInside"
      />
    </PlotNotes>
  </PanelCard>
</template>
