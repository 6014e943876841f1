<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { nextTick, ref, useTemplateRef } from 'vue';
import { placeBy } from './place-by';

// A browser shows a `title` only to the pointer. This shows it, or a description, to the keyboard.
const HINTED = '[data-hint], [aria-description], [title]';

const box = useTemplateRef('box');
const text = ref('');
const place = ref({});

async function show(control: Element | null) {
  const anchor = control?.closest<HTMLElement>(HINTED);
  if (!anchor) return;
  text.value = anchor.dataset.hint ?? anchor.getAttribute('aria-description') ?? anchor.title;
  place.value = {};
  await nextTick();
  if (!box.value) return;
  if (!box.value.matches(':popover-open')) box.value.showPopover();
  place.value = placeBy(anchor, box.value, 'left');
}

useEventListener('keyup', ({ key, target }) => {
  // In a list of options an arrow makes another choice, which has a hint of its own.
  const isChoosing = target instanceof HTMLSelectElement && key.startsWith('Arrow');
  if (key === 'Tab' || isChoosing) void show(document.activeElement);
});
useEventListener('click', ({ target }) => show((target as Element).closest('.term-tip')));
useEventListener(
  ['keydown', 'pointerdown', 'focusout', 'wheel', 'resize'],
  () => (text.value = ''),
  {
    capture: true,
    passive: true,
  },
);
</script>

<template>
  <div aria-live="polite">
    <p v-if="text" ref="box" class="focus-hint" popover="manual" role="tooltip" :style="place">
      {{ text }}
    </p>
  </div>
</template>

<style scoped>
.focus-hint {
  inset: auto;
  width: max-content;
  max-width: 300px;
  padding: 6px 10px;
  border: 0;
  border-radius: var(--control-radius);
  background: var(--ink);
  color: var(--surface);
  font-size: 12px;
  overflow-wrap: anywhere;
  pointer-events: none;
}
</style>
