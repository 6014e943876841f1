<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { isInside } from '#shared/charts/draw/marks';
import type { Figure } from '#shared/charts/figure';
import { pixelOf, valueAt, type Layout } from '#shared/charts/layout';
import { nearestPoint } from '#shared/charts/nearest-point';
import { pannedBy, zoomedBy, type Pixel, type Viewport } from '#shared/charts/zoom';
import { say } from '#shared/messages/say';
import { clamp } from '#shared/numeric/clamp';
import type { Outline } from '#shared/numeric/outline';
import type { Combining } from '#renderer/session/selection';
import RowTooltip, { type Fact } from './RowTooltip.vue';
import { pixelOfEvent, usePlotDrag } from './use-plot-drag';

const REACH = 14;
const KEY_STEP = 30;
const KEY_ZOOM = 1.5;
const WHEEL_ZOOM = 1.003;

const { figure, layout, plain, moving, turnable } = defineProps<{
  figure: Figure;
  layout: Layout;
  facts?: (row: number) => Fact[];
  plain: boolean;
  moving: boolean;
  turnable: boolean;
}>();
const emit = defineEmits<{
  look: [viewport: Viewport | null];
  pick: [row: number | null, how: Combining];
  enclose: [outline: Outline, how: Combining];
  turn: [shift: Pixel];
}>();

const keys = computed(() =>
  plain ? undefined : say(turnable ? 'plot.keys.turn' : 'plot.keys.pan'),
);

function pointAt(pixel: Pixel) {
  const series = figure.series.filter((each) => each.kind === 'points' && each.rows.length > 0);
  const found = nearestPoint({ ...figure, series }, layout, pixel, REACH);
  if (!found) return null;
  const { rows, x, y } = found.series;
  const point = { row: rows[found.index], x: x[found.index], y: y[found.index] };
  const isInView = isInside(layout.plot, pixelOf(layout.x, point.x), pixelOf(layout.y, point.y));
  return isInView ? point : null;
}

function move(shift: Pixel) {
  if (turnable) emit('turn', shift);
  else if (!plain) emit('look', pannedBy(layout, shift));
}

/** An outline ends at the axes, so that it takes no row that is out of view. */
function inUnits({ x, y }: Pixel) {
  const { left, right, top, bottom } = layout.plot;
  return {
    x: valueAt(layout.x, clamp(x, left, right)),
    y: valueAt(layout.y, clamp(y, top, bottom)),
  };
}

const { listeners, corners, cancel, isDragging } = usePlotDrag({
  isMoving: () => moving,
  move,
  click: (at, how) => emit('pick', pointAt(at)?.row ?? null, how),
  enclose: (corners, how) => emit('enclose', corners.map(inUnits), how),
});

const pointer = shallowRef<Pixel | null>(null);
const pointed = computed(() =>
  pointer.value && !isDragging.value ? pointAt(pointer.value) : null,
);

/** The plain wheel is left to the page. A pinch arrives as a wheel with Ctrl. */
function onWheel(event: WheelEvent) {
  if (plain || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  emit('look', zoomedBy(layout, WHEEL_ZOOM ** -event.deltaY, pixelOfEvent(event)));
}

function onKey(event: KeyboardEvent) {
  // An arrow turns the points its way, but pans the view its way.
  const step = turnable ? KEY_STEP : -KEY_STEP;
  const zoom = (factor: number) => () => emit('look', zoomedBy(layout, factor));
  const actions: Record<string, (() => void) | undefined> = {
    Escape: isDragging.value ? cancel : () => emit('pick', null, 'replace'),
    ...(!plain && {
      ArrowLeft: () => move({ x: -step, y: 0 }),
      ArrowRight: () => move({ x: step, y: 0 }),
      ArrowUp: () => move({ x: 0, y: -step }),
      ArrowDown: () => move({ x: 0, y: step }),
      '+': zoom(KEY_ZOOM),
      '=': zoom(KEY_ZOOM),
      '-': zoom(1 / KEY_ZOOM),
      '0': () => emit('look', null),
    }),
  };
  const action = actions[event.key];
  if (!action || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
}
</script>

<template>
  <div
    class="sensor"
    :class="{ moving }"
    :role="plain ? undefined : 'application'"
    :tabindex="plain ? -1 : 0"
    :aria-label="keys"
    :data-hint="keys"
    v-on="listeners"
    @pointermove="pointer = pixelOfEvent($event)"
    @pointerleave="pointer = null"
    @wheel="onWheel"
    @keydown="onKey"
  >
    <svg v-if="corners.length > 0" aria-hidden="true">
      <polygon :points="corners.map(({ x, y }) => `${x},${y}`).join(' ')" />
    </svg>
    <RowTooltip v-if="pointed" :point="pointed" :layout="layout" :facts="facts" />
  </div>
</template>

<style scoped>
.sensor {
  border-radius: var(--control-radius);
  cursor: crosshair;
  user-select: none;
}

/* Points that are about to be replaced may stand for other rows by then. */
[aria-busy='true'] .sensor {
  pointer-events: none;
}

.moving {
  cursor: grab;
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
  fill: var(--accent);
  fill-opacity: 0.08;
  fill-rule: evenodd;
  stroke: var(--accent);
  stroke-dasharray: 4 3;
  pointer-events: none;
}
</style>
