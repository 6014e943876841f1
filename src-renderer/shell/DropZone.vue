<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { ref } from 'vue';
import { say } from '#shared/messages/say';
import { scree } from '#renderer/app/bridge';
import { useOpening } from '#renderer/session/use-session';

const { openOffered } = useOpening();

/** A drag enters the next element before it leaves the last, so the two are counted. */
const depth = ref(0);

function onFileDrag(
  name: `drag${'enter' | 'over' | 'leave'}` | 'drop',
  act?: (files: FileList) => void,
) {
  useEventListener(document, name, (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    act?.(event.dataTransfer.files);
  });
}

onFileDrag('dragenter', () => depth.value++);
onFileDrag('dragover');
onFileDrag('dragleave', () => (depth.value = Math.max(depth.value - 1, 0)));
onFileDrag('drop', (files) => {
  depth.value = 0;
  if (files.length > 0) void openOffered(scree.adoptDroppedFile(files[0]));
});
</script>

<template>
  <div v-if="depth > 0" class="veil">{{ say('start.drop') }}</div>
</template>

<style scoped>
.veil {
  position: fixed;
  z-index: 30;
  inset: 0;
  display: grid;
  place-items: center;
  outline: 2px dashed var(--accent);
  outline-offset: -16px;
  background: var(--veil);
  color: var(--accent);
  font-size: 22px;
  font-weight: 600;
  pointer-events: none;
}
</style>
