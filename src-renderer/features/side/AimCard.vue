<script setup lang="ts">
import { say } from '#shared/messages/say';

// One way of choosing k. A click anywhere but on its own controls chooses it.
const { isChosen } = defineProps<{
  title: string;
  isChosen: boolean;
  k?: number;
  /** Stands in place of a k that is on its way. */
  progress?: string;
}>();
const emit = defineEmits<{ choose: [] }>();

function onClick({ target }: MouseEvent) {
  const isOwn = (target as Element).closest('label, button, input, select, details, :disabled');
  if (!isOwn && !isChosen) emit('choose');
}
</script>

<template>
  <div class="aim" :class="{ chosen: isChosen }" @click="onClick">
    <div class="heading">
      <label class="check">
        <input type="radio" name="aim" :checked="isChosen" @change="emit('choose')" />
        {{ title }}
      </label>
      <slot name="k">
        <span v-if="k" class="k">{{ say('rules.k', { k }) }}</span>
        <span v-else-if="progress" class="hint after-a-moment">{{ progress }}</span>
      </slot>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.aim {
  display: flex;
  flex-direction: column;
  gap: 4px;
  padding: 8px 10px 9px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

.aim:not(.chosen):hover {
  border-color: var(--control-line);
  cursor: pointer;
}

.chosen {
  border-color: var(--accent);
  background: color-mix(in srgb, var(--accent-wash) 50%, var(--surface));
}

.heading {
  display: flex;
  gap: 8px;
  align-items: center;
  justify-content: space-between;
  white-space: nowrap;
}

.check,
.k {
  font-weight: 600;
}

.k {
  color: var(--accent);
  font-variant-numeric: tabular-nums;
}
</style>
