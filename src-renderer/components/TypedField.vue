<script setup lang="ts">
import { nextTick, ref, watch } from 'vue';

/** A field that commits on Enter or on leaving it, and then shows whatever value is in force. */
const { value } = defineProps<{ value: string | number }>();
const emit = defineEmits<{ commit: [typed: string] }>();

const draft = ref<string | null>(null);
watch(
  () => value,
  () => (draft.value = null),
);

function onInput(event: Event) {
  draft.value = (event.target as HTMLInputElement).value;
}

async function onChange(event: Event) {
  emit('commit', (event.target as HTMLInputElement).value);
  await nextTick();
  draft.value = null;
}
</script>

<template>
  <input class="field" :value="draft ?? value" @input="onInput" @change="onChange" />
</template>
