<script setup lang="ts">
import { computed } from 'vue';
import { pixelOf, type Layout } from '#shared/charts/layout';

// A line down a chart, or with `y` a ring round a point, and a note that opens towards the middle.
const { layout, x, y = NaN } = defineProps<{ layout: Layout; x: number; y?: number }>();

const isRing = computed(() => !Number.isNaN(y));
const left = computed(() => pixelOf(layout.x, x));
const style = computed(() => {
  const { top, bottom } = layout.plot;
  return isRing.value
    ? { left: `${left.value}px`, top: `${pixelOf(layout.y, y)}px` }
    : { left: `${left.value}px`, top: `${top}px`, height: `${bottom - top}px` };
});
</script>

<template>
  <div class="cursor" :class="isRing ? 'ring' : 'line'" :style="style">
    <div class="floating" :class="{ before: left > layout.width / 2 }" role="tooltip"><slot /></div>
  </div>
</template>

<style scoped>
.cursor {
  position: absolute;
  z-index: 5;
  pointer-events: none;
}

.line {
  border-left: 1px solid var(--muted);
}

.ring {
  width: 12px;
  height: 12px;
  margin: -6px;
  border: 1px solid var(--ink);
  border-radius: 50%;
}

.floating {
  position: absolute;
  top: 0;
  left: calc(100% + 6px);
  padding: 3px 8px;
  font-size: 12px;
  white-space: nowrap;
}

.before {
  right: calc(100% + 6px);
  left: auto;
}
</style>
