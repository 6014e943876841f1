<script setup lang="ts">
import { computed } from 'vue';
import { labelCaptions } from '#shared/charts/rows/label-axis';
import {
  controlChart,
  distancesFigure,
  isByRow,
  worstOf,
  type DistancesOptions,
} from '#shared/charts/rows/distances-figure';
import { isSampled, sampleCaption } from '#shared/charts/rows/scores-figure';
import { sayProblem } from '#shared/messages/problem';
import { say, type Sentences } from '#shared/messages/say';
import type { Outline } from '#shared/numeric/outline';
import { scree } from '#renderer/app/bridge';
import { valueOrReport } from '#renderer/app/notices';
import LabelChoice from '#renderer/parts/rows/LabelChoice.vue';
import PlotNotes from '#renderer/parts/rows/PlotNotes.vue';
import RowPlot from '#renderer/parts/rows/RowPlot.vue';
import StackedPlots from '#renderer/parts/rows/StackedPlots.vue';
import { useOrdering } from '#renderer/parts/rows/use-ordering';
import { useDistinctNames } from '#renderer/parts/rows/use-row-names';
import type { Answered } from '#renderer/session/answer';
import { useSession } from '#renderer/session/use-session';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import PlotMessage from '#renderer/ui/panels/PlotMessage.vue';
import { distanceFacts } from './distance-facts';

/** T² against Q or, `inOrder`, a control chart of each. The slot is for tools. */
const { answer, focus, inOrder } = defineProps<{
  answer: Answered<'outliers'>;
  focus: DistancesOptions['focus'];
  notes: Sentences;
  inOrder?: boolean;
}>();
const emit = defineEmits<{ pick: [row: number] }>();
const { ignoresLeftOut } = useSession().choices.figures;

const byRow = computed(() => isByRow(answer.value));
const names = useDistinctNames(() =>
  [...worstOf(answer.value), ...(focus ? [focus] : [])].map(({ row }) => row),
);
const options = computed(() => ({
  focus,
  names: names.value,
  ignoresLeftOut: ignoresLeftOut.value,
}));
const figure = computed(() => distancesFigure(answer.value, options.value));

const undrawn = computed(() =>
  focus && !answer.value.rows.includes(focus.row) ? focus.row : null,
);
const { ordering, problem } = useOrdering(() =>
  inOrder ? [...answer.value.rows, ...(undrawn.value === null ? [] : [undrawn.value])] : null,
);
const charts = computed(() => {
  const order = inOrder && ordering.value;
  const distances = byRow.value ? (['t2'] as const) : (['t2', 'q'] as const);
  return order
    ? distances.map((name) => controlChart(answer.value, name, order, options.value))
    : null;
});

const facts = (row: number) => distanceFacts(answer.value, row, focus);

function rowsInside(outline: Outline) {
  const question = { analysis: answer.result.analysis.id, k: answer.question.k };
  return valueOrReport(scree.rowsInDistances({ ...question, outline, byRow: byRow.value }));
}
</script>

<template>
  <PanelCard
    :about="say('terms.distances')"
    :title="inOrder ? say('outliers.charts') : figure.title"
  >
    <template #tools>
      <LabelChoice v-if="inOrder" purpose="orderBy" />
      <slot />
    </template>
    <PlotNotes
      :notes="[
        sampleCaption(answer.value),
        ...notes,
        ...labelCaptions((inOrder && ordering?.label) || null),
      ]"
    >
      <RowPlot
        v-if="!inOrder"
        :figure="figure"
        :facts="facts"
        :sampled="isSampled(answer.value)"
        :rows-inside="rowsInside"
        @pick="emit('pick', $event)"
      />
      <StackedPlots
        v-else-if="charts"
        :figures="charts"
        :names="charts.map(({ y }) => y.title)"
        :facts="facts"
        :sampled="isSampled(answer.value)"
        @pick="emit('pick', $event)"
      />
      <PlotMessage
        v-else
        :waiting="!problem"
        :text="problem ? sayProblem(problem) : say('outliers.judging')"
      />
    </PlotNotes>
  </PanelCard>
</template>
