<script setup lang="ts">
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import type { Sorting } from './cell';

defineProps<{ text: string; sort: Sorting }>();
</script>

<template>
  <button class="sort" :class="sort">
    <AppIcon v-if="sort !== 'none'" name="down" /><span class="one-line">{{ text }}</span>
  </button>
</template>

<style scoped>
.sort {
  display: flex;
  gap: 2px;
  align-items: center;
  justify-content: var(--justify, flex-end);
  width: 100%;
  outline-offset: -2px;
  white-space: nowrap;
}

.sort:hover,
.sort:not(.none) {
  color: var(--accent);
}

.ascending > svg {
  transform: scaleY(-1);
}
</style>
