<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import type { Figure } from '#shared/charts/figure';
import { drawnRowsInside } from '#shared/charts/rows/drawn-rows-inside';
import { markSelected } from '#shared/charts/rows/mark-selected';
import { nameRows, type RowNames } from '#shared/charts/rows/name-rows';
import {
  isWithinReach,
  seenThrough,
  zoomedBy,
  type Pixel,
  type Span,
  type Viewport,
} from '#shared/charts/zoom';
import type { Outline } from '#shared/numeric/outline';
import type { RowSet } from '#shared/table/row-set';
import type { Combining } from '#renderer/session/selection';
import { useSession } from '#renderer/session/use-session';
import FigureChart from '#renderer/ui/figure/FigureChart.vue';
import PlotSensor from './PlotSensor.vue';
import PlotTools from './PlotTools.vue';
import type { Fact } from './RowTooltip.vue';

const { figure, names, sampled, rowsInside, turnable } = defineProps<{
  /** Its point series carry `rows`. */
  figure: Figure;
  names?: RowNames;
  /** For a small plot: no tools and no zoom. */
  plain?: boolean;
  /** For a plot under another, which has the legend and the tools for both. */
  follows?: boolean;
  /** Whether the table has more rows than are drawn. */
  sampled?: boolean;
  /** Finds all the table's rows in an outline. Without it, a sample yields only its drawn rows. */
  rowsInside?: (outline: Outline) => Promise<RowSet | null>;
  /** What a tooltip says after the labels, in place of the point's coordinates. */
  facts?: (row: number) => Fact[];
  /** Dragging and the arrow keys emit `turn` where they would pan. */
  turnable?: boolean;
  /** Whether there is a turn for `reset` to undo. */
  turned?: boolean;
}>();
const emit = defineEmits<{ pick: [row: number]; turn: [shift: Pixel]; reset: [] }>();
/** Where this is given, only the horizontal axis zooms, and to this. */
const stretch = defineModel<Span | null | undefined>('stretch', { default: undefined });
const moving = defineModel<boolean | undefined>('moving', { default: undefined });

const session = useSession();
const { selection } = session;
const ownViewport = shallowRef<Viewport | null>(null);
const viewport = computed({
  get: () => (stretch.value ? { x: stretch.value, y: figure.y } : ownViewport.value),
  set(wanted) {
    if (stretch.value === undefined) ownViewport.value = wanted;
    else stretch.value = wanted?.x ?? null;
  },
});
const isMoving = computed({
  get: () => moving.value ?? (turnable || !selection),
  set: (wanted) => (moving.value = wanted),
});
const isSearching = ref(false);

const shown = computed(() => {
  const seen = viewport.value ? seenThrough(figure, viewport.value) : figure;
  const selected = selection?.selected.value ?? null;
  const named = names ? nameRows(seen, names, selected) : seen;
  return selected ? markSelected(named, selected) : named;
});

watch(
  () => [figure.x, figure.y].flatMap(({ title, min, max }) => [title, min, max]).join(),
  () => (ownViewport.value = null),
);

function look(wanted: Viewport | null) {
  if (!wanted || isWithinReach(figure, wanted)) viewport.value = wanted;
  if (!wanted) emit('reset');
}

function pick(row: number | null, how: Combining) {
  if (how === 'replace') selection?.clearSelection();
  if (row === null) return;
  selection?.toggleRow(row);
  emit('pick', row);
}

async function enclose(outline: Outline, how: Combining) {
  if (!selection) return;
  if (!sampled || !rowsInside)
    return selection.selectRows(drawnRowsInside(figure, outline), how, sampled);
  const asked = session.result.value?.table;
  isSearching.value = true;
  const rows = await rowsInside(outline);
  isSearching.value = false;
  if (rows && asked === session.result.value?.table) selection.selectSet(rows, how);
}
</script>

<template>
  <FigureChart
    v-slot="{ layout }"
    :figure="shown"
    class="row-plot"
    :class="{ tooled: !plain && !follows, follows, foreign: !selection, searching: isSearching }"
  >
    <PlotSensor
      :figure="shown"
      :layout="layout"
      :facts="facts"
      :plain="plain"
      :moving="isMoving"
      :turnable="turnable"
      @look="look"
      @pick="pick"
      @enclose="enclose"
      @turn="(shift) => emit('turn', shift)"
    />
    <PlotTools
      v-if="!plain && !follows"
      v-model:moving="isMoving"
      :zoomed="viewport !== null || turned"
      :turnable="turnable"
      @zoom="(factor) => look(zoomedBy(layout, factor))"
      @reset="look(null)"
    />
  </FigureChart>
</template>

<style scoped>
/* The tools lie beside the legend. Over the plot they would hide its farthest rows. */
.tooled:not(:has(.legend)) {
  padding-top: 28px;
}

.tooled :deep(.legend) {
  align-content: center;
  min-height: 26px;
  margin-right: 154px;
}

.foreign :deep(.legend) {
  margin-right: 106px;
}

/* Its files keep the legend. */
.follows :deep(.legend) {
  display: none;
}

.searching {
  cursor: progress;
}

/* A second outline would end the search for the first. */
.searching :deep(.sensor) {
  pointer-events: none;
}
</style>
