<script setup lang="ts">
import type { Series } from '../../src-shared/figures/figure';
import { SHAPE_PATHS } from '../../src-shared/figures/shapes';

defineProps<{ series: Series[] }>();

const KEYS = {
  line: 'M-1.5-.2h3v.4h-3z',
  bars: SHAPE_PATHS.square,
  cells: SHAPE_PATHS.square,
  segments: 'M-1.5-.2h3v.4h-3z',
};
</script>

<template>
  <ul class="legend">
    <li v-for="(each, index) in series" :key="index" :title="each.name">
      <svg viewBox="-1.5 -1.5 3 3" aria-hidden="true" :style="{ fill: `var(--${each.colour})` }">
        <path :d="each.kind === 'points' ? SHAPE_PATHS[each.shape] : KEYS[each.kind]" />
      </svg>
      <span class="one-line">{{ each.name }}</span>
    </li>
  </ul>
</template>

<style scoped>
.legend {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 0 12px;
  max-height: 51px;
  overflow-y: auto;
  color: var(--muted);
  font-size: 11.5px;
  line-height: 17px;
}

li {
  display: flex;
  gap: 4px;
  align-items: center;
  max-width: 100%;
}

svg {
  flex: none;
  width: 13px;
  height: 13px;
}
</style>
