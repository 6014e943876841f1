<script setup lang="ts">
import { computed, ref } from 'vue';
import { pixelOf, valueAt, type Layout } from '#shared/charts/layout';
import { clamp } from '#shared/numeric/clamp';
import CurveCursor from './CurveCursor.vue';
import { usePins } from './pins';

const REACH = 8;

// Lies over a curve against k. The keyboard pins through the fields beside it.
const { layout, maxK, labelAt } = defineProps<{
  layout: Layout;
  maxK: number;
  labelAt: (k: number) => string;
}>();
const { movePin, pin, pinnedKs } = usePins();

const pointed = ref<number | null>(null);
const grabbed = ref<number | null>(null);

const isPinned = computed(() => pinnedKs.value.includes(pointed.value ?? 0));
const preview = computed(() => {
  const k = pointed.value;
  return k === null || k > maxK || isPinned.value ? null : { k, label: labelAt(k) };
});

function point({ offsetX }: PointerEvent) {
  const near = pinnedKs.value.find((k) => Math.abs(pixelOf(layout.x, k) - offsetX) < REACH);
  const k = clamp(Math.round(valueAt(layout.x, offsetX)), 1, maxK);
  pointed.value = grabbed.value === null ? (near ?? k) : k;
}

function grab(event: PointerEvent) {
  if (event.button !== 0) return;
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  point(event);
  if (isPinned.value) grabbed.value = pointed.value;
}

function release(event: PointerEvent) {
  const isOurs = (event.currentTarget as Element).hasPointerCapture(event.pointerId);
  if (!isOurs || pointed.value === null) return;
  if (grabbed.value === null) pin(pointed.value);
  else movePin(grabbed.value, pointed.value);
}
</script>

<template>
  <div
    class="sensor"
    :class="{ moving: isPinned || grabbed !== null }"
    @pointerdown="grab"
    @pointermove="point"
    @pointerup="release"
    @lostpointercapture="grabbed = null"
    @pointerleave="pointed = null"
  >
    <CurveCursor v-if="preview" :layout="layout" :x="preview.k">{{ preview.label }}</CurveCursor>
  </div>
</template>

<style scoped>
.sensor {
  touch-action: none;
  user-select: none;
}

.moving {
  cursor: ew-resize;
}
</style>
