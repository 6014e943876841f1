<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { clamp } from '#shared/charts/draw/marks';
import { formatNumber } from '#shared/charts/format';
import {
  FIRST_ANGLES,
  spaceFigure,
  spaceTable,
  turnedPlane,
} from '#shared/charts/rows/cloud-figures';
import { isSampled, sampleCaption } from '#shared/charts/rows/scores-figure';
import type { Pixel } from '#shared/charts/zoom';
import { componentName } from '#shared/decompose/component-name';
import { say } from '#shared/messages/say';
import type { Answered } from '#renderer/logic/use-answer';
import { ignoresLeftOut } from '#renderer/stores/score-plot';
import PlotNotes from './PlotNotes.vue';
import RowPlot from './RowPlot.vue';
import { rowsInScores } from './rows-in-scores';
import type { Fact } from './RowTooltip.vue';
import { useRowNames } from './use-row-names';

/** So that a key, which stands for 30 pixels, turns it by 15°. */
const RADIANS_PER_PIXEL = Math.PI / 360;

const { cloud } = defineProps<{ cloud: Answered<'scoreCloud'> }>();

const angles = shallowRef(FIRST_ANGLES);
const names = useRowNames(() => cloud.value.rows);
const framing = computed(() => ({ ignoresLeftOut: ignoresLeftOut.value }));
const plane = computed(() => turnedPlane(cloud.value, angles.value, framing.value));
const figure = computed(() => spaceFigure(cloud.value, plane.value, framing.value));

function turn({ x, y }: Pixel) {
  const tilt = angles.value.tilt + y * RADIANS_PER_PIXEL;
  angles.value = {
    turn: angles.value.turn + x * RADIANS_PER_PIXEL,
    tilt: clamp(tilt, -Math.PI / 2, Math.PI / 2),
  };
}

function facts(row: number): Fact[] {
  const { rows, scores } = cloud.value;
  return plane.value.map(({ component }) => [
    componentName(component),
    formatNumber(scores[component][rows.indexOf(row)]),
  ]);
}
</script>

<template>
  <PlotNotes :notes="[sampleCaption(cloud.value)]" :tip="say('rows.space.about')">
    <RowPlot
      turnable
      :figure="figure"
      :tabulate="() => spaceTable(cloud.value, plane)"
      :facts="facts"
      :names="names"
      :turned="angles !== FIRST_ANGLES"
      :sampled="isSampled(cloud.value)"
      :rows-inside="rowsInScores({ ...cloud.question, result: cloud.result }, plane)"
      @turn="turn"
      @reset="angles = FIRST_ANGLES"
    />
  </PlotNotes>
</template>
