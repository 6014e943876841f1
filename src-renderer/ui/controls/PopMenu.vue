<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { nextTick, ref, useId, useTemplateRef } from 'vue';
import { placeBy } from './place-by';

export interface MenuItem {
  label: string;
  hint?: string;
  isDisabled?: boolean;
  run: () => unknown;
}

// The attributes and the slot are the opening button's.
defineOptions({ inheritAttrs: false });
defineProps<{ name: string; items: MenuItem[] }>();

const id = useId();
const opener = useTemplateRef('opener');
const menu = useTemplateRef('menu');
const isOpen = ref(false);
const place = ref({});

const buttons = () => [...(menu.value?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];

async function open() {
  isOpen.value = true;
  await nextTick();
  if (!menu.value || !opener.value) return;
  // As a popover it lies above everything, whatever scrolls or clips around the button.
  menu.value.showPopover();
  place.value = placeBy(opener.value, menu.value, 'right');
  (buttons().at(0) ?? menu.value).focus({ preventScroll: true });
}

function close() {
  opener.value?.focus({ preventScroll: true });
  isOpen.value = false;
}

function choose(action: () => unknown) {
  close();
  action();
}

function step(by: number) {
  const all = buttons();
  all.at((all.findIndex((item) => item === document.activeElement) + by) % all.length)?.focus();
}

function leave({ relatedTarget }: FocusEvent) {
  const stays = [opener.value, menu.value, ...buttons()].some((each) => each === relatedTarget);
  if (!stays) isOpen.value = false;
}

useEventListener(() => (isOpen.value ? window : null), ['wheel', 'resize'], close);
</script>

<template>
  <div @focusout="leave">
    <button
      ref="opener"
      v-bind="$attrs"
      aria-haspopup="menu"
      :aria-expanded="isOpen"
      @click="isOpen ? close() : open()"
    >
      <slot />
    </button>
    <div
      v-if="isOpen"
      ref="menu"
      class="menu floating"
      popover="manual"
      role="menu"
      tabindex="-1"
      :style="place"
      :aria-label="name"
      @wheel.stop
      @keydown.stop
      @keydown.down.prevent="step(1)"
      @keydown.up.prevent="step(-1)"
      @keydown.esc.prevent="close"
    >
      <div v-for="({ label, hint, isDisabled, run }, at) in items" :key="at" class="item">
        <button
          role="menuitem"
          tabindex="-1"
          :disabled="isDisabled"
          :aria-describedby="hint && `${id}-${at}`"
          @click="choose(run)"
        >
          {{ label }}
        </button>
        <span v-if="hint" :id="`${id}-${at}`" class="hint">{{ hint }}</span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.menu {
  inset: auto;
  width: max-content;
  max-width: calc(100vw - 8px);
  max-height: calc(100vh - 8px);
  margin: 0;
  padding: 4px;
  overflow-y: auto;
  color: var(--ink);
}

.item {
  position: relative;
  display: grid;
  padding: 6px 12px;
  border-radius: var(--control-radius);
}

.item:has(:hover:enabled) {
  background: var(--page);
}

.item button {
  outline: none;
  text-align: left;
}

/* The button covers its hint, which is no part of its name. */
.item button::after {
  content: '';
  position: absolute;
  inset: 0;
  border-radius: var(--control-radius);
}

.item button:focus-visible::after {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
</style>
