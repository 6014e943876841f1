import { useEventListener } from '@vueuse/core';
import { computed, reactive, watch, type Ref } from 'vue';
import { useSize } from '#renderer/ui/controls/use-size';
import type { GridShape } from './cell';
import { useScrollAxis } from './use-scroll-axis';

export const ROW_HEIGHT = 26;
const MOST_STRETCH = 2;
const ARROW_STEP = 80;

/** Ties a scrolling element to the rows and columns that show beside its frozen edges. */
export function useGridScroll(
  scroller: Readonly<Ref<HTMLElement | null>>,
  shape: () => GridShape,
  frozen: Readonly<Ref<{ width: number; height: number }>>,
) {
  const size = reactive(useSize(scroller));
  const bodyWidth = computed(() => Math.max(size.width - frozen.value.width, 0));
  const bodyHeight = computed(() => Math.max(size.height - frozen.value.height, 0));
  const columnStarts = computed(() => {
    const { columnWidth, columnCount } = shape();
    const starts = new Float64Array(columnCount + 1);
    for (let column = 0; column < columnCount; column++) {
      starts[column + 1] = starts[column] + columnWidth(column);
    }
    const stretch = Math.min(Math.max(bodyWidth.value / starts[columnCount], 1), MOST_STRETCH);
    return starts.map((start) => Math.floor(start * stretch));
  });
  const rows = reactive(useScrollAxis(() => shape().rowCount, ROW_HEIGHT, bodyHeight));
  const columns = reactive(useScrollAxis(() => shape().columnCount, columnStarts, bodyWidth));

  useEventListener(scroller, 'scroll', () => {
    rows.followBar(scroller.value?.scrollTop ?? 0);
    columns.followBar(scroller.value?.scrollLeft ?? 0);
  });

  watch(
    [() => rows.barPosition, () => columns.barPosition],
    ([top, left]) => {
      const element = scroller.value;
      if (!element) return;
      // Setting a position that the bar already has would cut short its smooth scrolling.
      if (Math.abs(element.scrollTop - top) >= 0.5) element.scrollTop = top;
      if (Math.abs(element.scrollLeft - left) >= 0.5) element.scrollLeft = left;
    },
    { flush: 'post' },
  );

  // Left to a compressed bar, one notch of the wheel or one key would leap over many rows.
  useEventListener(
    scroller,
    'wheel',
    (event) => {
      if (event.ctrlKey || !(rows.isCompressed || columns.isCompressed)) return;
      event.preventDefault();
      columns.moveBy(event.deltaX + (event.shiftKey ? event.deltaY : 0));
      rows.moveBy(event.shiftKey ? 0 : event.deltaY);
    },
    { passive: false },
  );

  useEventListener(scroller, 'keydown', (event) => {
    const moves: Record<string, [across: number, down: number] | undefined> = {
      ArrowLeft: [-ARROW_STEP, 0],
      ArrowRight: [ARROW_STEP, 0],
      ArrowUp: [0, -ROW_HEIGHT],
      ArrowDown: [0, ROW_HEIGHT],
      PageUp: [0, ROW_HEIGHT - bodyHeight.value],
      PageDown: [0, bodyHeight.value - ROW_HEIGHT],
      Home: [0, -Infinity],
      End: [0, Infinity],
    };
    const move = moves[event.key];
    if (!move || event.defaultPrevented) return;
    event.preventDefault();
    columns.moveBy(move[0]);
    rows.moveBy(move[1]);
  });

  return { size, rows, columns };
}
