<script setup lang="ts">
import { refDebounced } from '@vueuse/core';
import { computed, shallowRef, watch } from 'vue';
import { formatRoughShare } from '#shared/charts/compare/format';
import { lossMapFigure, whereLost } from '#shared/charts/compare/loss-map-figure';
import { valueAt, type Layout } from '#shared/charts/layout';
import { joinSentences, say } from '#shared/messages/say';
import { nearestOf } from '#shared/numeric/largest';
import { usePins } from '#renderer/features/compare/pins/pins';
import type { Question } from '#renderer/session/answer';
import { useAnswer, useFitSession } from '#renderer/session/use-session';
import { provideCaptions } from '#renderer/ui/figure/captions';
import FigureChart from '#renderer/ui/figure/FigureChart.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import type { Losses } from './use-losses';
import PendingCell from '#renderer/features/compare/pins/PendingCell.vue';

const { losses } = defineProps<{ losses: Losses }>();
const { featureShape } = useFitSession();
const { pins } = usePins();

// The worst features of a series are mostly neighbours, and would all tell the same story.
const pick = computed<Question<'lossMap'>['pick']>(() =>
  featureShape.value.kind === 'series' ? 'evenly' : 'worst',
);
const { reply: whole, problem } = useAnswer('lossMap', () => ({ pick: pick.value }));
const map = computed(() => whole.value && whereLost(whole.value));
// Drawing the map again must not hold up the figures of a pin that has just moved.
const framed = refDebounced(pins, 200);
const figure = computed(
  () => map.value && lossMapFigure(map.value, losses.names.value, framed.value),
);

const pointed = shallowRef<{ feature: number; text: string } | null>(null);
watch(map, () => (pointed.value = null));

function point({ offsetX, offsetY }: MouseEvent, layout: Layout) {
  if (!map.value) return;
  const { features, ks, shares } = map.value;
  const line = Math.round(valueAt(layout.y, offsetY));
  const at = nearestOf(ks, valueAt(layout.x, offsetX));
  if (line < 0 || line >= features.length) return void (pointed.value = null);
  const share = formatRoughShare(shares[line * ks.length + at]);
  const name = losses.names.value[features[line]];
  pointed.value = {
    feature: features[line],
    text: say('compare.map.cell', { name, share, k: ks[at] }),
  };
}

const captions = computed(() => {
  if (!map.value || !whole.value) return [];
  const { features, ks } = map.value;
  const [count, total, maxK] = [features.length, losses.names.value.length, ks[ks.length - 1]];
  return [
    count < total && say(`compare.map.${pick.value}`, { count, total }),
    ks.length < maxK && say('compare.map.thinned', { count: ks.length, maxK }),
    ks.length < whole.value.ks.length && say('compare.map.cut', { k: maxK }),
  ];
});
const about = computed(() => {
  const [picked, ...others] = captions.value;
  return map.value ? joinSentences([picked || say('compare.map.all'), ...others]) : '';
});

provideCaptions(() => captions.value);
</script>

<template>
  <PanelCard :title="say('compare.map.title')" :hint="pointed?.text ?? about" class="map">
    <FigureChart v-if="figure" v-slot="{ layout }" :figure="figure">
      <div
        class="sensor"
        @pointermove="point($event, layout)"
        @pointerleave="pointed = null"
        @click="pointed && losses.choose(pointed.feature)"
      />
    </FigureChart>
    <PendingCell v-else :problem="problem" />
  </PanelCard>
</template>

<style scoped>
/* Any lower, and names would be passed over. */
.map.map {
  min-height: 340px;
}
</style>
