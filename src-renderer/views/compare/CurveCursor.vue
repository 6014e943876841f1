<script setup lang="ts">
import { computed } from 'vue';
import { pixelOf, type Layout } from '../../../src-shared/figures/lay-out';

// A line down a chart, with a note that opens towards the middle.
const { layout, x } = defineProps<{ layout: Layout; x: number }>();

const left = computed(() => pixelOf(layout.x, x));
</script>

<template>
  <div
    class="cursor"
    :style="{
      left: `${left}px`,
      top: `${layout.y.to}px`,
      bottom: `${layout.height - layout.y.from}px`,
    }"
  >
    <div class="floating" :class="{ before: left > layout.width / 2 }" role="tooltip"><slot /></div>
  </div>
</template>

<style scoped>
.cursor {
  position: absolute;
  z-index: 5;
  border-left: 1px solid var(--muted);
  pointer-events: none;
}

.floating {
  position: absolute;
  left: 6px;
  padding: 3px 8px;
  font-size: 12px;
  white-space: nowrap;
}

.before {
  right: 6px;
  left: auto;
}
</style>
