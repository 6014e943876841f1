<script setup lang="ts">
import { useElementVisibility } from '@vueuse/core';
import { say } from '#shared/messages/say';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';

// In a low window the notes lie beyond the panel's edge, where a warning would go unseen.
const { list } = defineProps<{ list: HTMLElement | null; count: number; warnings: number }>();

const isInView = useElementVisibility(() => list);

function goToNotes() {
  list?.scrollIntoView();
  list?.focus();
}
</script>

<template>
  <div v-if="list && !isInView" class="anchor after-a-moment">
    <button :class="{ warning: warnings > 0 }" @click="goToNotes">
      <AppIcon :name="warnings > 0 ? 'warning' : 'down'" />
      {{ say('side.notesBelow', { count, warnings }) }}
    </button>
  </div>
</template>

<style scoped>
/* It takes no room, so that the panel does not jump when it comes and goes. */
.anchor {
  position: sticky;
  bottom: 0;
  margin-top: calc(-1 * var(--section-gap));
}

/* From edge to edge, so that it is the panel's foot, at which the controls scroll out of view. */
button {
  position: absolute;
  bottom: -18px;
  left: -16px;
  display: flex;
  gap: 6px;
  align-items: center;
  justify-content: center;
  width: calc(100% + 20px);
  height: 30px;
  border-top: 1px solid var(--line);
  border-radius: 0;
  outline-offset: -2px;
  background: var(--surface);
  color: var(--accent);
  font-weight: 500;
}

.warning {
  background: var(--warning-wash);
  color: var(--warning);
}
</style>
