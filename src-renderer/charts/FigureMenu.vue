<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { nextTick, ref, shallowRef, useTemplateRef } from 'vue';
import type { Size } from '../../src-shared/figures/draw/draw-sheet';
import type { Figure } from '../../src-shared/figures/figure';
import { say } from '../../src-shared/messages/say';
import AppIcon from '../components/AppIcon.vue';
import { copyFigure, saveFigure } from './figure-files';
import FigureNumbers from './FigureNumbers.vue';

const { figure, size } = defineProps<{ figure: Figure; size: Size }>();

const opener = useTemplateRef('opener');
const menu = useTemplateRef('menu');
const isOpen = ref(false);
const place = ref({});
const tabulated = shallowRef<Figure | null>(null);

const ACTIONS = {
  png: () => saveFigure(figure, size, 'png'),
  svg: () => saveFigure(figure, size, 'svg'),
  copy: () => copyFigure(figure, size),
  numbers: () => (tabulated.value = figure),
};
const items = () => [...(menu.value?.querySelectorAll('button') ?? [])];

async function open() {
  isOpen.value = true;
  await nextTick();
  if (!menu.value || !opener.value) return;
  // As a popover it lies above everything, whatever scrolls or clips around the chart.
  menu.value.showPopover();
  const { top, right, bottom } = opener.value.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = menu.value;
  place.value = {
    left: `${Math.max(right - width, 0)}px`,
    top: `${bottom + height < innerHeight ? bottom + 2 : top - height - 2}px`,
  };
  items()[0].focus({ preventScroll: true });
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
  const all = items();
  all.at((all.findIndex((item) => item === document.activeElement) + by) % all.length)?.focus();
}

function leave({ relatedTarget }: FocusEvent) {
  const stays = [opener.value, menu.value, ...items()].some((each) => each === relatedTarget);
  if (!stays) isOpen.value = false;
}

useEventListener(() => (isOpen.value ? window : null), ['wheel', 'resize'], close);
</script>

<template>
  <div @focusout="leave">
    <button
      ref="opener"
      class="opener"
      aria-haspopup="menu"
      :aria-expanded="isOpen"
      :aria-label="say('figure.menu.named', { title: figure.title })"
      :title="say('figure.menu')"
      @click="isOpen ? close() : open()"
    >
      <AppIcon class="dots" name="more" />
    </button>
    <div
      v-if="isOpen"
      ref="menu"
      class="menu floating"
      popover="manual"
      role="menu"
      tabindex="-1"
      :style="place"
      :aria-label="say('figure.menu')"
      @keydown.stop
      @keydown.down.prevent="step(1)"
      @keydown.up.prevent="step(-1)"
      @keydown.esc.prevent="close"
    >
      <button
        v-for="(action, name) in ACTIONS"
        :key="name"
        role="menuitem"
        tabindex="-1"
        @click="choose(action)"
      >
        {{ say(`figure.menu.${name}`) }}
      </button>
    </div>
    <FigureNumbers v-if="tabulated" :figure="tabulated" @close="tabulated = null" />
  </div>
</template>

<style scoped>
.opener {
  display: flex;
  align-items: center;
  justify-content: center;
  width: 20px;
  height: 24px;
  border-radius: var(--control-radius);
  color: var(--muted);
}

.opener:hover,
.opener[aria-expanded='true'] {
  background: var(--page);
  color: var(--ink);
}

.dots {
  stroke-width: 2;
}

.menu {
  inset: auto;
  width: max-content;
  margin: 0;
  padding: 4px;
  color: var(--ink);
}

.menu button {
  display: block;
  width: 100%;
  padding: 6px 12px;
  border-radius: var(--control-radius);
  outline-offset: -2px;
  text-align: left;
}

.menu button:hover {
  background: var(--page);
}
</style>
