<script setup lang="ts">
import { onBeforeUnmount, ref, useTemplateRef, watch } from 'vue';
import { commitTyping, noteTyping, noteTypingEnded } from './typing';
import { useFullWidthDigits } from './use-full-width-digits';

/**
 * A field that commits on Enter, on leaving it and before a command, and then shows whatever value is
 * in force. Text that is typed anew commits even if it is the same, since it may pin a guess down.
 */
const { value } = defineProps<{ value: string | number }>();
const emit = defineEmits<{ commit: [typed: string] }>();

const field = useTemplateRef('field');
const draft = ref<string | null>(null);

function endDraft() {
  draft.value = null;
  noteTypingEnded(field.value);
}

watch(() => value, endDraft);
onBeforeUnmount(endDraft);

function onInput(event: Event) {
  const input = event.target as HTMLInputElement;
  draft.value = input.value;
  noteTyping(input);
}

/** A native menu can take the focus from the whole page, and its command must find the draft. */
function finish() {
  if (document.hasFocus()) commitTyping();
}

function onChange(event: Event) {
  if (draft.value === null || (event.isTrusted && !document.hasFocus())) return;
  const input = event.target as HTMLInputElement;
  // A number field gives text that is no number as empty, which would pass for a choice.
  const typed = input.validity.badInput ? String(NaN) : input.value;
  if (input.validity.badInput) input.value = '';
  endDraft();
  emit('commit', typed);
}

useFullWidthDigits(field);
</script>

<template>
  <input
    ref="field"
    class="field"
    :value="draft ?? value"
    @input="onInput"
    @change="onChange"
    @keydown.enter="$event.isComposing || commitTyping()"
    @blur="finish"
  />
</template>
