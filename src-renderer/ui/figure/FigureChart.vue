<script setup lang="ts">
import { useDevicePixelRatio, useEventListener, useTimeoutFn } from '@vueuse/core';
import { onBeforeUnmount, shallowRef, useTemplateRef, watch } from 'vue';
import { FigureCanvas } from '#shared/charts/draw/figure-canvas';
import type { Figure } from '#shared/charts/figure';
import type { FigureTable } from '#shared/charts/figure-as-table';
import type { Layout } from '#shared/charts/layout';
import { useSize } from '#renderer/ui/controls/use-size';
import { drawSoon } from './draw-queue';
import { useFigurePalette } from './figure-host';
import FigureLegend from './FigureLegend.vue';
import FigureMenu from './FigureMenu.vue';
import { surfaceOn } from './paint';

const { figure } = defineProps<{
  figure: Figure;
  /** The figure of several panels, of which this is one. */
  whole?: Figure;
  /** For a thumbnail, whose enlargement has the menu. */
  noMenu?: boolean;
  /** For a chart whose numbers are not the places of its marks. */
  tabulate?: (figure: Figure) => FigureTable;
}>();
const emit = defineEmits<{ drawn: [layout: Layout] }>();
defineSlots<{ default?: (overlay: { layout: Layout }) => unknown }>();

const canvas = useTemplateRef('canvas');
const { width, height } = useSize(useTemplateRef('area'));
const layout = shallowRef<Layout | null>(null);
const palette = useFigurePalette(() => figure);

// Not a ref: chart.js cannot live behind a proxy.
let drawing: FigureCanvas | null = null;

function build() {
  const size = { width: Math.floor(width.value), height: Math.floor(height.value) };
  if (!canvas.value || size.width === 0 || size.height === 0) return;
  drawing?.chart.destroy();
  Object.assign(canvas.value, size);
  Object.assign(canvas.value.style, { width: `${size.width}px`, height: `${size.height}px` });
  drawing = new FigureCanvas(surfaceOn(canvas.value), window.devicePixelRatio);
  redraw();
}

// In a task of its own, so that a view with several charts does not hold up the window.
const { start: buildSoon } = useTimeoutFn(build, 0, { immediate: false });

function redraw() {
  if (!canvas.value) return;
  const fits =
    drawing?.chart.width === Math.floor(width.value) &&
    drawing.chart.height === Math.floor(height.value) &&
    drawing.chart.currentDevicePixelRatio === window.devicePixelRatio;
  if (!drawing || !fits) return buildSoon();
  layout.value = drawing.draw(figure, palette.value);
  emit('drawn', layout.value);
}

const draw = () => drawSoon(redraw);
const { pixelRatio } = useDevicePixelRatio();
watch([() => figure, width, height, palette, pixelRatio], draw, { flush: 'post' });
// Unlike text, a canvas does not change when its font arrives.
useEventListener(document.fonts, 'loadingdone', draw);
onBeforeUnmount(() => drawing?.chart.destroy());
</script>

<template>
  <figure class="figure" :class="{ bare: !noMenu && figure.x.hidden && figure.y.hidden }">
    <FigureLegend v-if="figure.legend" :figure="figure" />
    <div ref="area" class="area">
      <canvas ref="canvas" role="img" :aria-label="figure.description" />
      <slot v-if="layout" :layout="layout" />
    </div>
    <FigureMenu
      v-if="!noMenu"
      class="corner"
      :figure="figure"
      :whole="whole"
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
