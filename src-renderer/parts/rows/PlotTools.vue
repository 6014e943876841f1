<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import { useSession } from '#renderer/session/use-session';
import { outlineTool } from './use-plot-drag';

const ZOOM = 1.5;
const ICONS = {
  box: 'M2.5 5V2.5H5M11 2.5h2.5V5M13.5 11v2.5H11M5 13.5H2.5V11M7.5 2.5h1M7.5 13.5h1M2.5 7.5v1M13.5 7.5v1',
  lasso: 'M5 10C1 9 1 3.5 7.5 2.7S16 8 10 10c-1.5.4-3.5.4-5 0s-.5 2.5 1 2.5-.5 2-1.5 2',
  pan: 'M8 2v12M2 8h12M6.3 3.5L8 1.8l1.7 1.7M6.3 12.5L8 14.2l1.7-1.7M3.5 6.3L1.8 8l1.7 1.7M12.5 6.3L14.2 8l-1.7 1.7',
  turn: 'M13.5 8A5.5 5.5 0 1 1 11.5 3.8M12 1.5v2.8H9.2',
  zoomIn: 'M8 3.5v9M3.5 8h9',
  zoomOut: 'M3.5 8h9',
  reset: 'M2.5 8L8 2.8 13.5 8M4 7v6.5h8V7',
};

const { zoomed, turnable } = defineProps<{ zoomed: boolean; turnable: boolean }>();
const moving = defineModel<boolean>('moving', { required: true });
const emit = defineEmits<{ zoom: [factor: number]; reset: [] }>();

interface Tool {
  name: keyof typeof ICONS;
  use: () => void;
  isOn?: boolean;
}

const outlineTools = useSession().selection ? (['box', 'lasso'] as const) : [];

const tools = computed<Tool[]>(() => [
  ...outlineTools.map((name) => ({
    name,
    isOn: !moving.value && outlineTool.value === name,
    use: () => ([outlineTool.value, moving.value] = [name, false]),
  })),
  { name: turnable ? 'turn' : 'pan', isOn: moving.value, use: () => (moving.value = true) },
  { name: 'zoomIn', use: () => emit('zoom', ZOOM) },
  { name: 'zoomOut', use: () => emit('zoom', 1 / ZOOM) },
  { name: 'reset', use: () => emit('reset') },
]);
</script>

<template>
  <div class="tools" role="group" :aria-label="say('plot.tools')">
    <button
      v-for="{ name, use, isOn } in tools"
      :key="name"
      :aria-label="say(`plot.${name}`)"
      :title="say(`plot.${name}.hint`)"
      :aria-pressed="isOn"
      :disabled="name === 'reset' && !zoomed"
      @click="use"
    >
      <svg viewBox="0 0 16 16" aria-hidden="true"><path :d="ICONS[name]" /></svg>
    </button>
  </div>
</template>

<style scoped>
.tools {
  position: absolute;
  right: 0;
  bottom: calc(100% + 2px);
  display: flex;
  border: 1px solid var(--line);
  border-radius: var(--control-radius);
  background: var(--surface);
  color: var(--muted);
}

button {
  display: grid;
  place-content: center;
  width: 24px;
  height: 24px;
  border-radius: calc(var(--control-radius) - 1px);
}

button:hover:enabled {
  background: var(--page);
}

button[aria-pressed='true']:enabled {
  background: var(--accent-wash);
  color: var(--accent);
}

svg {
  width: 15px;
  height: 15px;
  fill: none;
  stroke: currentcolor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.4;
}
</style>
