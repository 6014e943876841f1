<script setup lang="ts">
const PATHS = {
  close: 'M4 4l8 8M12 4l-8 8',
  copy: 'M6 6h7.5v7.5H6zM3.5 10h-1V2.5H10v1',
  more: 'M8 3.5v.01M8 8v.01M8 12.5v.01',
  grip: 'M6 4v.01M10 4v.01M6 8v.01M10 8v.01M6 12v.01M10 12v.01',
  filter: 'M2.5 3.5h11L9.5 8.5v4l-3 1v-5z',
  down: 'M4 6l4 4 4-4',
  left: 'M10 4L6 8l4 4',
  right: 'M6 4l4 4-4 4',
  undo: 'M5.5 3L2.5 6l3 3M2.5 6h7a3.5 3.5 0 010 7H7',
  redo: 'M10.5 3l3 3-3 3M13.5 6h-7a3.5 3.5 0 000 7H9',
  clock: 'M8 1.5a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM8 4.5V8l2.5 1.5',
  done: 'M3 8.5l3.5 3.5L13 4.5',
  warning: 'M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.01',
  help: 'M8 1.5a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM6.2 6.4a1.8 1.8 0 113 1.3C8.5 8.2 8 8.4 8 9.1M8 11.4v.01',
  settings: 'M2 4.5h7M12 4.5h2M2 11.5h2M7 11.5h7M10.5 2.5v4M5.5 9.5v4',
  scree: 'M2 2.5l3 7 4 3 5 1M2 13.5v-4M5 13.5v-1',
  box: 'M2.5 5V2.5H5M11 2.5h2.5V5M13.5 11v2.5H11M5 13.5H2.5V11M7.5 2.5h1M7.5 13.5h1M2.5 7.5v1M13.5 7.5v1',
  lasso: 'M5 10C1 9 1 3.5 7.5 2.7S16 8 10 10c-1.5.4-3.5.4-5 0s-.5 2.5 1 2.5-.5 2-1.5 2',
  pan: 'M8 2v12M2 8h12M6.3 3.5L8 1.8l1.7 1.7M6.3 12.5L8 14.2l1.7-1.7M3.5 6.3L1.8 8l1.7 1.7M12.5 6.3L14.2 8l-1.7 1.7',
  turn: 'M13.5 8A5.5 5.5 0 1 1 11.5 3.8M12 1.5v2.8H9.2',
  zoomIn: 'M8 3.5v9M3.5 8h9',
  zoomOut: 'M3.5 8h9',
  reset: 'M2.5 8L8 2.8 13.5 8M4 7v6.5h8V7',
};

defineProps<{ name: keyof typeof PATHS }>();
</script>

<template>
  <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path :d="PATHS[name]" /></svg>
</template>

<style scoped>
.icon {
  flex: none;
  width: 1.2em;
  height: 1.2em;
  fill: none;
  stroke: currentcolor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.5;
}
</style>
