<script setup lang="ts">
import { computed } from 'vue';
import { formatNumber } from '#shared/charts/format';
import { pixelOf, type Layout } from '#shared/charts/layout';
import { say } from '#shared/messages/say';
import { useSession } from '#renderer/session/use-session';
import { useRowTexts } from './use-row-texts';

const MOST_LABELS = 6;

export type Fact = [name: string, value: string];

const { point, layout, facts } = defineProps<{
  point: { row: number; x: number; y: number };
  layout: Layout;
  facts?: (row: number) => Fact[];
}>();

const { result } = useSession();
const row = computed(() => point.row);

/** The row's name comes first. */
const columns = computed(() => {
  const { labels = [], nameLabel = null } = result.value?.analysis ?? {};
  return nameLabel === null ? [] : [...new Set([nameLabel, ...labels])].slice(0, MOST_LABELS);
});
const texts = useRowTexts(
  () => [row.value],
  () => columns.value,
);
const labels = computed(() =>
  columns.value.map((column, at) => [
    result.value?.table.columns[column].name,
    texts.value.get(row.value)?.[at],
  ]),
);

/** A count is the row's number, which the heading has, and a date or a name is among the labels. */
const coordinates = () =>
  (['x', 'y'] as const)
    .filter((axis) => layout[axis].title && layout[axis].unit === 'number' && !layout[axis].names)
    .map((axis): Fact => [layout[axis].title, formatNumber(point[axis])]);

const lines = computed(() => [...labels.value, ...(facts?.(row.value) ?? coordinates())]);

/** The tooltip opens towards the middle of the chart, where there is room. */
const place = computed(() => {
  const [x, y] = [pixelOf(layout.x, point.x), pixelOf(layout.y, point.y)];
  return {
    left: `${x}px`,
    top: `${y}px`,
    '--across': x > layout.width / 2 ? 'calc(-100% - 10px)' : '10px',
    '--down': y > layout.height / 2 ? 'calc(-100% - 10px)' : '10px',
  };
});
</script>

<template>
  <div class="anchor" :style="place">
    <div class="tooltip floating" role="tooltip">
      <p>{{ say('reduce.row', { row: row + 1 }) }}</p>
      <dl>
        <template v-for="([name, value], index) in lines" :key="index">
          <dt class="one-line">{{ name }}</dt>
          <dd class="one-line">{{ value }}</dd>
        </template>
      </dl>
    </div>
  </div>
</template>

<style scoped>
.anchor {
  position: absolute;
  z-index: 5;
  pointer-events: none;
}

.anchor::before {
  content: '';
  position: absolute;
  inset: -7px;
  border: 2px solid var(--ink);
  border-radius: 50%;
}

.tooltip {
  position: absolute;
  width: max-content;
  padding: 7px 10px;
  transform: translate(var(--across), var(--down));
  font-size: 12px;
}

p {
  font-weight: 600;
}

dl {
  display: grid;
  grid-template-columns: fit-content(140px) fit-content(150px);
  gap: 0 12px;
}

dt {
  color: var(--muted);
}
</style>
