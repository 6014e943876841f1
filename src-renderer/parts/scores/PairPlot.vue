<script setup lang="ts">
import { computed } from 'vue';
import { flatPlane } from '#shared/charts/rows/cloud-figures';
import {
  isSampled,
  keptCaption,
  sampleCaption,
  scoresFigure,
} from '#shared/charts/rows/scores-figure';
import { sayProblem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import PlotNotes from '#renderer/parts/rows/PlotNotes.vue';
import RowPlot from '#renderer/parts/rows/RowPlot.vue';
import { useRowNames } from '#renderer/parts/rows/use-row-names';
import { useFitSession } from '#renderer/session/use-session';
import PlotMessage from '#renderer/ui/panels/PlotMessage.vue';
import { rowsInScores } from './rows-in-scores';
import { useEllipses } from './use-ellipses';

/** A `detailed` plot has the ellipses and names that the user asks for. */
const { detailed } = defineProps<{ detailed?: boolean }>();
const { ignoresLeftOut, equalAxes } = useFitSession().choices.figures;
const { k } = useFitSession().components;
const { isPlotting, plot, plotProblem } = useFitSession().scorePlot;

const detailedPlot = () => (detailed ? plot.value : null);
const { ellipses, notes } = useEllipses(detailedPlot);
const names = useRowNames(() => detailedPlot()?.points.rows);

const figure = computed(
  () =>
    plot.value &&
    scoresFigure(plot.value.points, plot.value, {
      ellipses: ellipses.value,
      equalAxes: equalAxes.value,
      ignoresLeftOut: ignoresLeftOut.value,
    }),
);
</script>

<template>
  <template v-if="plot && figure">
    <PlotNotes
      :notes="[keptCaption(plot, k, plot.points), sampleCaption(plot.points), ...notes]"
      :tip="names && say('rows.naming.about')"
    >
      <RowPlot
        :figure="figure"
        :names="names"
        :sampled="isSampled(plot.points)"
        :rows-inside="rowsInScores(plot, flatPlane(plot), plot.x === plot.y)"
        :aria-busy="isPlotting"
      />
      <template v-if="detailed && plot.x !== plot.y" #choices>
        <label class="check"
          ><input v-model="equalAxes" type="checkbox" />{{ say('rows.equalAxes') }}</label
        >
      </template>
    </PlotNotes>
  </template>
  <PlotMessage v-else-if="isPlotting" waiting :text="say('reduce.projecting')" />
  <PlotMessage v-else-if="plotProblem" role="alert" :text="sayProblem(plotProblem)" />
</template>
