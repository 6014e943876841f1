<script setup lang="ts">
import { onClickOutside, useEventListener } from '@vueuse/core';
import { ref, useId, useTemplateRef } from 'vue';
import { say } from '#shared/messages/say';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import { focusRegion } from './focus-region';

// A side panel. In a narrow page it is a bar that holds the `bar` slot, with the rest in a drawer.
const { warnings = 0 } = defineProps<{ name: string; warnings?: number }>();

const side = useTemplateRef('side');
const opener = useTemplateRef('opener');
const drawer = useId();
const isOpen = ref(false);

// The drawer closes before it can hide the focus.
onClickOutside(side, () => (isOpen.value = false));
useEventListener('focusin', ({ target }) => {
  isOpen.value &&= (target as Element).closest('aside, dialog') !== null;
});

function toggle() {
  isOpen.value = !isOpen.value;
  // Where the whole page scrolls, the header makes way.
  if (isOpen.value) scrollBy(0, side.value?.getBoundingClientRect().top ?? 0);
}

function close({ target }: KeyboardEvent) {
  if (!isOpen.value || (target as Element).closest('dialog')) return;
  isOpen.value = false;
  opener.value?.focus();
}

const skip = () => document.querySelectorAll('main').forEach(focusRegion);
</script>

<template>
  <aside ref="side" class="side" :aria-label="name" @keydown.esc="close">
    <button class="button skip" @click="skip">{{ say('side.skip') }}</button>
    <slot name="bar" />
    <button
      ref="opener"
      class="button opener"
      :aria-expanded="isOpen"
      :aria-controls="drawer"
      @click="toggle"
    >
      <AppIcon v-if="warnings > 0" class="warning" name="warning" />
      <AppIcon v-else name="settings" />
      {{ say('side.unfold', { name, warnings }) }}
    </button>
    <div :id="drawer" class="drawer" :class="{ open: isOpen }"><slot /></div>
  </aside>
</template>

<style scoped>
.side,
.drawer {
  --section-gap: 16px;

  display: flex;
  flex-direction: column;
  gap: var(--section-gap);
  /* The scroll bar's room is always there, and serves as the right margin. */
  padding: 18px 4px 18px 16px;
  overflow-y: scroll;
  scroll-padding: 8px 0;
  background: var(--surface);
}

.side {
  position: relative;
  border-right: 1px solid var(--line);
}

.skip {
  position: absolute;
  z-index: 1;
  top: 5px;
  left: 12px;
}

.skip:not(:focus) {
  clip-path: inset(50%);
}

@media (height < 760px) {
  .side,
  .drawer {
    --section-gap: 12px;

    padding-block: 10px;
  }
}

@media (width >= 1000px) {
  .opener {
    display: none;
  }

  .drawer {
    display: contents;
  }
}

@media (width < 1000px) {
  .side {
    position: sticky;
    z-index: 8;
    top: 0;
    flex-direction: row;
    gap: 12px;
    align-items: center;
    min-height: var(--bar-height);
    padding: 0 16px;
    overflow: visible;
    border-right: 0;
    border-bottom: 1px solid var(--line);
  }

  .opener {
    height: 28px;
    padding: 0 9px;
  }

  .warning {
    color: var(--warning);
  }

  .drawer {
    position: absolute;
    top: 100%;
    right: 0;
    width: var(--side-width);
    max-height: calc(100vh - 140px);
    border: 1px solid var(--line);
    border-radius: 0 0 0 var(--radius);
    box-shadow: var(--shadow);
  }

  .drawer:not(.open) {
    display: none;
  }
}

@media (width < 1000px) and (height < 500px) {
  .drawer {
    max-height: calc(100vh - var(--bar-height));
  }
}
</style>
