<script setup lang="ts">
import type { Pin } from '#shared/charts/compare/pins';
import { say } from '#shared/messages/say';
import { usePins } from './pins';

// One cell for each pin. Inside a card, the cells reach to its edges to line up with the tabs.
defineProps<{ inCard?: boolean }>();
defineSlots<{ default: (cell: { pin: Pin; column: number }) => unknown }>();
const { pins } = usePins();
</script>

<template>
  <div
    class="pin-columns"
    :class="{ 'in-card': inCard }"
    :style="{ '--count': Math.max(pins.length, 2) }"
  >
    <div
      v-for="(pin, column) in pins"
      :key="pin.colour"
      class="cell"
      role="group"
      :aria-label="say('compare.k', { k: pin.k })"
      :style="{ '--pin': `var(--${pin.colour})` }"
    >
      <slot :pin="pin" :column="column" />
    </div>
  </div>
</template>

<style scoped>
.pin-columns {
  --picture: 10.5cqw;
  display: grid;
  grid-template-columns: repeat(var(--count), minmax(0, 1fr));
}

.cell {
  position: relative;
  display: flex;
  flex-direction: column;
  min-height: 0;
  container: cell / inline-size;
}

/* A container is a layer of its own, so its notes would else pass under the next column. */
.cell:hover,
.cell:focus-within {
  z-index: 1;
}

.in-card {
  margin: 0 -14px;
}

/* A figure's menu sticks out by this much. */
.in-card :deep(.figure) {
  margin-right: 5px;
}

.in-card :deep(.legend) {
  padding-left: 9px;
}

@container cell (width > 200px) {
  .in-card :deep(.figure) {
    margin-left: 5px;
  }
}

.cell + .cell::before {
  content: '';
  position: absolute;
  inset: 0 auto 0 0;
  border-left: 1px solid var(--line);
}

/* Two to a row. The tabs then head no columns, so each cell names its own k. */
@media (width < 680px) {
  .pin-columns {
    --picture: 24cqw;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .cell:nth-child(odd)::before {
    display: none;
  }

  .pin-columns:not(.tabs) > .cell::after {
    content: attr(aria-label);
    order: -1;
    padding: 0 14px;
    color: var(--pin);
    font-weight: 600;
  }
}
</style>
