<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { Figure } from '#shared/charts/figure';
import { KEY_WIDTH, legendEntries, rampEnds } from '#shared/charts/legend';
import { shadesOf } from '#shared/charts/ramp';
import { namesApart } from '#renderer/ui/controls/names-apart';
import { useSize } from '#renderer/ui/controls/use-size';
import { useFigurePalette } from './figure-host';

const { figure } = defineProps<{ figure: Figure }>();

const palette = useFigurePalette(() => figure);
const entries = computed(() => legendEntries(figure));
const { width } = useSize(useTemplateRef('list'));
const short = computed(() =>
  namesApart(
    entries.value.map(({ name }) => name),
    width.value - KEY_WIDTH - 4,
    11.5,
  ),
);
const ramp = computed(
  () =>
    figure.ramp && {
      title: figure.ramp.title,
      ends: rampEnds(figure.ramp),
      background: `linear-gradient(to right, ${shadesOf(figure, palette.value).join()})`,
    },
);
</script>

<template>
  <ul v-if="entries.length > 0 || ramp" ref="list" class="legend">
    <li v-for="(entry, index) in entries" :key="index" :title="entry.name">
      <svg viewBox="-8 -8 16 16" aria-hidden="true" :style="{ fill: palette[entry.colour] }">
        <path :d="`M0 0${entry.key}`" />
      </svg>
      <span class="one-line">{{ short(entry.name) }}</span>
    </li>
    <li v-if="ramp" :title="ramp.title">
      <span v-if="ramp.title" class="one-line ramp-title">{{ ramp.title }}</span>
      <span>{{ ramp.ends[0] }}</span>
      <span class="ramp" :style="{ background: ramp.background }" />
      <span>{{ ramp.ends[1] }}</span>
    </li>
  </ul>
</template>

<style scoped>
.legend {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 0 12px;
  max-height: 51px;
  overflow-y: auto;
  color: var(--muted);
  font-size: 11.5px;
  line-height: 17px;
}

li {
  display: flex;
  gap: 4px;
  align-items: center;
  max-width: 100%;
}

svg {
  flex: none;
  width: 16px;
  height: 16px;
}

.ramp-title {
  margin-right: 6px;
}

.ramp {
  width: 96px;
  min-width: 32px;
  height: 9px;
  box-shadow: 0 0 0 1px var(--line);
}
</style>
