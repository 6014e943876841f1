<script setup lang="ts">
import { computed } from 'vue';
import { flatPlane, pairFigure, scoreFacts } from '#shared/charts/rows/cloud-figures';
import { isSampled, sampleCaption } from '#shared/charts/rows/scores-figure';
import { nameIn } from '#shared/decompose/component-name';
import { firstComponents } from '#shared/decompose/project';
import { say } from '#shared/messages/say';
import PlotNotes from '#renderer/parts/rows/PlotNotes.vue';
import RowPlot from '#renderer/parts/rows/RowPlot.vue';
import { rowsInScores } from '#renderer/parts/scores/rows-in-scores';
import type { Answered } from '#renderer/session/answer';
import { useSession } from '#renderer/session/use-session';
import FigureLegend from '#renderer/ui/figure/FigureLegend.vue';

const { cloud } = defineProps<{ cloud: Answered<'scoreCloud'>; note: string | null }>();
const { ignoresLeftOut, layout } = useSession().choices.figures;
const { axes } = useSession().components;

const last = computed(() => cloud.value.scores.length - 1);

/** The lower triangle, with titles along its edges alone. */
const plots = computed(() =>
  firstComponents(cloud.value.scores.length)
    .flatMap((y) => firstComponents(y).map((x) => ({ x, y })))
    .map((pair) => {
      const figure = pairFigure(cloud.value, pair, { ignoresLeftOut: ignoresLeftOut.value });
      return {
        pair,
        name: say('rows.pair', { x: nameIn(cloud.value, pair.x), y: nameIn(cloud.value, pair.y) }),
        figure,
        bare: {
          ...{ ...figure, legend: false },
          x: { ...figure.x, title: pair.y === last.value ? figure.x.title : '' },
          y: { ...figure.y, title: pair.x === 0 ? figure.y.title : '' },
        },
        rowsInside: rowsInScores({ ...cloud.question, result: cloud.result }, flatPlane(pair)),
      };
    }),
);

function enlarge(pair: { x: number; y: number }) {
  axes.value = pair;
  layout.value = 'pair';
}
</script>

<template>
  <FigureLegend v-if="plots[0].figure.legend" :figure="plots[0].figure" />
  <PlotNotes :notes="[note, sampleCaption(cloud.value)]">
    <div class="pairs" :style="{ '--sides': last }">
      <div
        v-for="{ pair, name, bare, rowsInside } in plots"
        :key="name"
        class="pair"
        :style="{ gridArea: `${pair.y} / ${pair.x + 1}` }"
      >
        <button class="link" :title="say('rows.pair.enlarge')" @click="enlarge(pair)">
          {{ name }}
        </button>
        <RowPlot
          plain
          no-menu
          :facts="(row) => scoreFacts(cloud.value, row)"
          :figure="bare"
          :sampled="isSampled(cloud.value)"
          :rows-inside="rowsInside"
        />
      </div>
    </div>
  </PlotNotes>
</template>

<style scoped>
.pairs {
  display: grid;
  flex: 1;
  grid-template: repeat(var(--sides), minmax(0, 1fr)) / repeat(var(--sides), minmax(0, 1fr));
  gap: 4px;
  min-height: 0;
}

.pair {
  display: flex;
  flex-direction: column;
}

.link {
  align-self: center;
  font-size: 12px;
}
</style>
