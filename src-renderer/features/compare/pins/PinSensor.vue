<script setup lang="ts">
import { computed, ref } from 'vue';
import { pixelOf, valueAt, type Layout } from '#shared/charts/layout';
import { percentLost } from '#shared/decompose/percent';
import type { Spectrum } from '#shared/decompose/spectrum';
import type { HeldOutError } from '#shared/diagnose/outliers/held-out-error';
import { say } from '#shared/messages/say';
import { clamp } from '#shared/numeric/clamp';
import CurveCursor from './CurveCursor.vue';
import { usePins } from './pins';

const REACH = 8;

// Lies over the error curve. The keyboard pins through the fields beside it.
const { layout, spectrum, heldOut } = defineProps<{
  layout: Layout;
  spectrum: Spectrum;
  heldOut: HeldOutError | null;
}>();
const { movePin, pin, pinnedKs } = usePins();

const pointed = ref<number | null>(null);
const grabbed = ref<number | null>(null);

const isPinned = computed(() => pinnedKs.value.includes(pointed.value ?? 0));
const preview = computed(() => {
  const k = pointed.value;
  if (k === null || k > spectrum.maxK || isPinned.value) return null;
  const share = percentLost(spectrum.errorRatios[k - 1]);
  const label = heldOut
    ? say('compare.curve.both', { k, share, heldOut: percentLost(heldOut.errorRatios[k - 1]) })
    : say('figure.marker', { k, share });
  return { k, label };
});

function point({ offsetX }: PointerEvent) {
  const near = pinnedKs.value.find((k) => Math.abs(pixelOf(layout.x, k) - offsetX) < REACH);
  const k = clamp(Math.round(valueAt(layout.x, offsetX)), 1, spectrum.maxK);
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
