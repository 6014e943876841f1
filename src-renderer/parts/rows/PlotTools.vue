<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import { useSession } from '#renderer/session/use-session';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import { outlineTool } from './use-plot-drag';

const ZOOM = 1.5;

const { zoomed, turnable } = defineProps<{ zoomed: boolean; turnable: boolean }>();
const moving = defineModel<boolean>('moving', { required: true });
const emit = defineEmits<{ zoom: [factor: number]; reset: [] }>();

interface Tool {
  name: 'box' | 'lasso' | 'pan' | 'turn' | 'zoomIn' | 'zoomOut' | 'reset';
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
      <AppIcon :name="name" />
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

.tools svg {
  width: 15px;
  height: 15px;
  stroke-width: 1.4;
}
</style>
