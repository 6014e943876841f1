<script setup lang="ts">
import { computed } from 'vue';
import { panelled, titledAtEdges } from '#shared/charts/panels';
import {
  cloudTable,
  flatPlane,
  scatterMatrix,
  scoreFacts,
} from '#shared/charts/rows/cloud-figures';
import { markSelected } from '#shared/charts/rows/mark-selected';
import { isSampled, sampleCaption } from '#shared/charts/rows/scores-figure';
import { nameIn } from '#shared/decompose/component-name';
import { say } from '#shared/messages/say';
import PlotNotes from '#renderer/parts/rows/PlotNotes.vue';
import RowPlot from '#renderer/parts/rows/RowPlot.vue';
import { rowsInScores } from '#renderer/parts/scores/rows-in-scores';
import type { Answered } from '#renderer/session/answer';
import { useSession } from '#renderer/session/use-session';
import FigureLegend from '#renderer/ui/figure/FigureLegend.vue';
import FigureMenu from '#renderer/ui/figure/FigureMenu.vue';

const { cloud } = defineProps<{ cloud: Answered<'scoreCloud'>; note: string | null }>();
const { ignoresLeftOut, layout } = useSession().choices.figures;
const { axes } = useSession().components;

const { selection } = useSession();

const matrix = computed(() => scatterMatrix(cloud.value, { ignoresLeftOut: ignoresLeftOut.value }));
const plots = computed(() =>
  titledAtEdges(matrix.value).flatMap((row, above) =>
    row.map((figure, x) => {
      const pair = { x, y: above + 1 };
      return {
        pair,
        name: say('rows.pair', { x: nameIn(cloud.value, x), y: nameIn(cloud.value, pair.y) }),
        bare: { ...figure, legend: false },
        rowsInside: rowsInScores({ ...cloud.question, result: cloud.result }, flatPlane(pair)),
      };
    }),
  ),
);
const whole = computed(() => {
  const selected = selection?.selected.value;
  const rows = matrix.value.map((row) =>
    row.map((each) => (selected ? markSelected(each, selected) : each)),
  );
  return panelled(rows, { id: 'scatter-matrix', title: say('rows.layout.grid') });
});

function enlarge(pair: { x: number; y: number }) {
  axes.value = pair;
  layout.value = 'pair';
}
</script>

<template>
  <FigureLegend v-if="whole.legend" :figure="matrix[0][0]" />
  <PlotNotes :notes="[note, sampleCaption(cloud.value)]">
    <div class="pairs" :style="{ '--sides': matrix.length }">
      <FigureMenu class="menu" :figure="whole" :tabulate="() => cloudTable(cloud.value)" />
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
  position: relative;
  display: grid;
  flex: 1;
  grid-template: repeat(var(--sides), minmax(0, 1fr)) / repeat(var(--sides), minmax(0, 1fr));
  gap: 4px;
  min-height: 0;
}

.menu {
  position: absolute;
  top: 0;
  right: -5px;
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
