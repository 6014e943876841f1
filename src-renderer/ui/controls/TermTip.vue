<script setup lang="ts">
import { say } from '#shared/messages/say';
import AppIcon from './AppIcon.vue';

// Explains a term that has no control to carry a hint. FocusHint shows the text.
defineProps<{ term: string; text: string }>();
</script>

<template>
  <button class="term-tip" :aria-label="say('terms.explain', { term })" :title="text">
    <AppIcon name="help" />
  </button>
</template>

<style scoped>
.term-tip {
  display: flex;
  flex: none;
  align-self: center;
  padding: 3px;
  border-radius: 50%;
  color: var(--muted);
  font-size: 11px;
  cursor: help;
}

.term-tip:hover {
  color: var(--accent);
}
</style>
