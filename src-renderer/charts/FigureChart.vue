<script setup lang="ts">
import { useDevicePixelRatio, useEventListener, useTimeoutFn } from '@vueuse/core';
import {
  BarController,
  BarElement,
  Chart,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  type Plugin,
} from 'chart.js';
import { computed, onBeforeUnmount, useTemplateRef, watch } from 'vue';
import type { Figure } from '../../src-shared/figures/figure';
import type { FigureTable } from '../../src-shared/figures/figure-as-table';
import { drawPlot } from '../../src-shared/figures/draw/draw-plot';
import { layOut, type Layout } from '../../src-shared/figures/lay-out';
import { useSize } from '../logic/use-size';
import { datasetsOf, isPlain, optionsFor, type ChartKind } from './chart-content';
import { drawSoon } from './draw-queue';
import FigureLegend from './FigureLegend.vue';
import FigureMenu from './FigureMenu.vue';
import { paint } from './paint';
import { themePalette } from './theme';

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(LinearScale, LogarithmicScale);

const { figure } = defineProps<{
  figure: Figure;
  /** For a thumbnail, whose enlargement has the menu. */
  noMenu?: boolean;
  /** For a chart whose numbers are not the places of its marks. */
  tabulate?: (figure: Figure) => FigureTable;
}>();
defineSlots<{ default?: (overlay: { layout: Layout }) => unknown }>();

const canvas = useTemplateRef('canvas');
const { width, height } = useSize(useTemplateRef('area'));
const layout = computed(() => layOut(figure, Math.floor(width.value), Math.floor(height.value)));

const marks: Plugin<ChartKind> = {
  id: 'marks',
  afterDraw({ ctx }) {
    const { series, notes } = drawPlot(figure, layout.value, themePalette.value);
    paint(ctx, isPlain(figure) ? notes : [...series, ...notes]);
  },
};

// Not a ref: chart.js cannot live behind a proxy.
let chart: Chart<ChartKind> | null = null;

function content() {
  const palette = themePalette.value;
  return {
    data: { datasets: datasetsOf(figure, palette) },
    options: optionsFor(layout.value, palette),
  };
}

/** Resizing a chart would draw it twice: once with the old layout and once with the new. */
function build() {
  const { width, height } = layout.value;
  // Clouds of points are blended into pixels that are read back.
  const context = canvas.value?.getContext('2d', { willReadFrequently: true });
  if (!context || width === 0 || height === 0) return;
  chart?.destroy();
  Object.assign(context.canvas, { width, height });
  chart = new Chart(context, { type: 'line', ...content(), plugins: [marks] });
}

// In a task of its own, so that a view with several charts does not hold up the window.
const { start: buildSoon } = useTimeoutFn(build, 0, { immediate: false });

function redraw() {
  if (!canvas.value) return;
  const fits =
    chart?.width === layout.value.width &&
    chart.height === layout.value.height &&
    chart.currentDevicePixelRatio === window.devicePixelRatio;
  if (chart && fits) Object.assign(chart, content()).update();
  else buildSoon();
}

const draw = () => drawSoon(redraw);
watch([layout, themePalette, useDevicePixelRatio().pixelRatio], draw, { flush: 'post' });
// Unlike text, a canvas does not change when its font arrives.
useEventListener(document.fonts, 'loadingdone', draw);
onBeforeUnmount(() => chart?.destroy());
</script>

<template>
  <figure class="figure" :class="{ bare: !noMenu && figure.x.hidden && figure.y.hidden }">
    <FigureLegend v-if="figure.legend" :figure="figure" />
    <div ref="area" class="area">
      <canvas ref="canvas" role="img" :aria-label="figure.description" />
      <slot v-if="width > 0" :layout="layout" />
    </div>
    <FigureMenu
      v-if="!noMenu"
      class="corner"
      :figure="figure"
      :size="layout"
      :tabulate="tabulate"
    />
  </figure>
</template>

<style scoped>
.figure {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 2px;
  min-width: 0;
  min-height: 0;
}

.area {
  position: relative;
  flex: 1;
  min-height: 0;
}

/* The menu lies in the margin that the layout leaves to the right of the axes. */
.corner {
  position: absolute;
  top: -3px;
  right: -5px;
}

.figure > .legend {
  padding-right: 16px;
}

.bare > .area {
  margin: 0 16px;
}

/* A plot's own tools stand in a line with the menu. */
.figure:not(.bare) :slotted(.tools) {
  margin-right: 16px;
}

.area:has(.tools) + .corner {
  top: 1px;
}

canvas {
  position: absolute;
}
</style>
