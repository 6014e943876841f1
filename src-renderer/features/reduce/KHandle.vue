<script setup lang="ts">
import { computed } from 'vue';
import type { Marker } from '#shared/charts/figure';
import { pixelOf, valueAt, type Layout } from '#shared/charts/layout';
import { clamp } from '#shared/numeric/clamp';
import { stepByKey } from '#renderer/ui/controls/step-by-key';

/** Lies over a chart against k, and lets its marker be moved by pointer or keys. */
const { layout, marker, maxK } = defineProps<{
  layout: Layout;
  marker: Pick<Marker, 'x' | 'y' | 'label'>;
  maxK: number;
  label: string;
}>();
const emit = defineEmits<{ move: [k: number] }>();

const ringPlace = computed(() => ({
  left: `${pixelOf(layout.x, marker.x)}px`,
  top: `${pixelOf(layout.y, marker.y)}px`,
}));

function grab(event: PointerEvent) {
  if (event.button !== 0) return;
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  drag(event);
}

function drag(event: PointerEvent) {
  if (!(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
  const k = clamp(Math.round(valueAt(layout.x, event.offsetX)), 1, maxK);
  if (k !== marker.x) emit('move', k);
}

function step(event: KeyboardEvent) {
  const k = stepByKey(event.key, marker.x, maxK, 'slider');
  if (k === null) return;
  event.preventDefault();
  emit('move', k);
}
</script>

<template>
  <div
    class="sensor handle"
    role="slider"
    tabindex="0"
    aria-valuemin="1"
    :aria-valuemax="maxK"
    :aria-valuenow="marker.x"
    :aria-valuetext="marker.label"
    :aria-label="label"
    @pointerdown="grab"
    @pointermove="drag"
    @keydown="step"
  >
    <span class="ring" :style="ringPlace" />
  </div>
</template>

<style scoped>
.handle {
  outline: none;
  cursor: ew-resize;
  touch-action: none;
  user-select: none;
}

.ring {
  position: absolute;
  width: 22px;
  height: 22px;
  margin: -11px;
  border-radius: 50%;
  pointer-events: none;
}

.handle:hover .ring {
  background: var(--accent);
  opacity: 0.15;
}

.handle:focus-visible .ring {
  outline: 2px solid var(--accent);
  background: none;
  opacity: 1;
}
</style>
