<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import type { Histogram } from '#shared/table/columns/histogram';

/** A bin with anything in it stays visible, since it may hold the outlier. */
const LOWEST_BAR = 0.06;

const { histogram } = defineProps<{ histogram: Histogram }>();

const bars = computed(() => {
  const most = Math.max(...histogram.counts);
  return histogram.counts
    .map((count, bin) => (count ? `M${bin} 1h1v-${Math.max(count / most, LOWEST_BAR)}h-1z` : ''))
    .join('');
});
</script>

<template>
  <svg role="img" :viewBox="`0 0 ${histogram.counts.length} 1`" preserveAspectRatio="none">
    <title>{{ say('data.histogram', { min: histogram.min, max: histogram.max }) }}</title>
    <path :d="bars" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 48px;
  height: 22px;
  fill: currentcolor;
  opacity: 0.75;
}
</style>
