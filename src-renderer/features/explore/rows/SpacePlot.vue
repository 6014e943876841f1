<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import {
  cloudTable,
  FIRST_ANGLES,
  scoreFacts,
  spaceFigure,
  turnedPlane,
} from '#shared/charts/rows/cloud-figures';
import { isSampled, sampleCaption } from '#shared/charts/rows/scores-figure';
import type { Pixel } from '#shared/charts/zoom';
import { say } from '#shared/messages/say';
import { clamp } from '#shared/numeric/clamp';
import PlotNotes from '#renderer/parts/rows/PlotNotes.vue';
import RowPlot from '#renderer/parts/rows/RowPlot.vue';
import { useRowNames } from '#renderer/parts/rows/use-row-names';
import { rowsInScores } from '#renderer/parts/scores/rows-in-scores';
import type { Answered } from '#renderer/session/answer';
import { useSession } from '#renderer/session/use-session';

/** So that a key, which stands for 30 pixels, turns it by 15°. */
const RADIANS_PER_PIXEL = Math.PI / 360;

const { cloud } = defineProps<{ cloud: Answered<'scoreCloud'> }>();
const { ignoresLeftOut } = useSession().choices.figures;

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
</script>

<template>
  <PlotNotes :notes="[sampleCaption(cloud.value)]" :tip="say('rows.space.about')">
    <RowPlot
      turnable
      :figure="figure"
      :tabulate="() => cloudTable(cloud.value, plane.length)"
      :facts="(row) => scoreFacts(cloud.value, row)"
      :names="names"
      :turned="angles !== FIRST_ANGLES"
      :sampled="isSampled(cloud.value)"
      :rows-inside="rowsInScores({ ...cloud.question, result: cloud.result }, plane)"
      @turn="turn"
      @reset="angles = FIRST_ANGLES"
    />
  </PlotNotes>
</template>
