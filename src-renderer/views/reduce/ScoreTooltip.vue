<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { Figure } from '../../../src-shared/figures/figure';
import { formatNumber } from '../../../src-shared/figures/format';
import { pixelOf, type Layout } from '../../../src-shared/figures/lay-out';
import { nearestPoint } from '../../../src-shared/figures/nearest-point';
import { say } from '../../../src-shared/messages/say';
import { componentName } from '../../../src-shared/pca/component-name';
import { scree } from '../../bridge';
import { useTiles } from '../../logic/use-tiles';
import { valueOrReport } from '../../stores/notices';
import type { ScorePlot } from '../../stores/score-plot';

const REACH = 14;
const MOST_LABELS = 6;

const { plot, figure, layout } = defineProps<{ plot: ScorePlot; figure: Figure; layout: Layout }>();

const pointer = shallowRef<{ x: number; y: number } | null>(null);
const point = computed(() => {
  const found = pointer.value && nearestPoint(figure, layout, pointer.value, REACH);
  if (!found) return null;
  const { series, index } = found;
  return { row: series.rows[index], x: series.x[index], y: series.y[index] };
});

const labels = computed(() => plot.result.analysis.labels.slice(0, MOST_LABELS));
const labelsByRow = useTiles(
  computed(() => {
    const request = { analysis: plot.result.analysis.id, k: 1, scores: plot.scores };
    const columns = { start: 0, count: labels.value.length };
    return (row: number) =>
      valueOrReport(scree.reducedPage({ ...request, columns, rows: { start: row, count: 1 } }));
  }),
  computed(() => (point.value && labels.value.length > 0 ? [point.value.row] : [])),
);

const facts = computed(() => {
  if (!point.value) return [];
  const { row, x, y } = point.value;
  const cells = labelsByRow.get(row)?.cells[0];
  return [
    ...labels.value.map((column, i) => [plot.result.table.columns[column].name, cells?.[i] ?? '']),
    [componentName(plot.x), formatNumber(x)],
    ...(plot.x === plot.y ? [] : [[componentName(plot.y), formatNumber(y)]]),
  ];
});

/** The tooltip opens towards the middle of the chart, where there is room. */
const place = computed(() => {
  if (!point.value) return {};
  const [x, y] = [pixelOf(layout.x, point.value.x), pixelOf(layout.y, point.value.y)];
  return {
    left: `${x}px`,
    top: `${y}px`,
    '--across': x > layout.width / 2 ? 'calc(-100% - 10px)' : '10px',
    '--down': y > layout.height / 2 ? 'calc(-100% - 10px)' : '10px',
  };
});
</script>

<template>
  <div
    class="sensor"
    @pointermove="pointer = { x: $event.offsetX, y: $event.offsetY }"
    @pointerleave="pointer = null"
  >
    <div v-if="point" class="anchor" :style="place">
      <div class="tooltip floating" role="tooltip">
        <p>{{ say('reduce.row', { row: point.row + 1 }) }}</p>
        <dl>
          <template v-for="([name, value], index) in facts" :key="index">
            <dt class="one-line">{{ name }}</dt>
            <dd class="one-line">{{ value }}</dd>
          </template>
        </dl>
      </div>
    </div>
  </div>
</template>

<style scoped>
.sensor {
  position: absolute;
  inset: 0;
}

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
  grid-template-columns: fit-content(110px) fit-content(150px);
  gap: 0 12px;
}

dt {
  color: var(--muted);
}
</style>
