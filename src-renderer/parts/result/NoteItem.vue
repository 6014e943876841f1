<script setup lang="ts">
import { say } from '#shared/messages/say';
import { sayRemedy, type Note, type Remedy } from '#shared/table/note';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import { noteParts } from './note-parts';

// A note and its remedy. The slot holds more buttons.
defineProps<{ note: Note; stale: boolean }>();
const emit = defineEmits<{ remedy: [remedy: Remedy] }>();
</script>

<template>
  <li :class="note.level">
    <span v-if="note.level === 'warning'" class="sign" role="img" :aria-label="say('side.warning')">
      <AppIcon name="warning" />
    </span>
    <div>
      <p>
        <span
          v-for="({ text, isName }, part) in noteParts(note)"
          :key="part"
          :class="{ name: isName }"
          v-text="text"
        />
      </p>
      <button
        v-if="note.remedy"
        class="link"
        :disabled="stale"
        @click="emit('remedy', note.remedy)"
      >
        {{ sayRemedy(note.remedy) }}
      </button>
      <slot />
    </div>
  </li>
</template>

<style scoped>
li {
  display: flex;
  gap: 7px;
  padding: 6px 10px;
  border-radius: 8px;
  background: color-mix(in srgb, var(--line) 50%, transparent);
  overflow-wrap: anywhere;
}

.warning {
  background: var(--warning-wash);
}

p {
  display: inline;
  margin-right: 8px;
}

.name {
  font-weight: 600;
}

.sign {
  display: flex;
  margin-top: 1px;
  color: var(--warning);
}
</style>
