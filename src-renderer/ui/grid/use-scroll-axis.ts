import { computed, ref, toValue, type MaybeRefOrGetter } from 'vue';

/** Browsers cap an element at 33 million device pixels. This is safe up to a zoom of 400%. */
const LONGEST_ELEMENT = 8_000_000;

export interface Stretch {
  start: number;
  count: number;
}

export function indexesOf({ start, count }: Stretch): number[] {
  return Array.from({ length: count }, (_, i) => start + i);
}

/** Cuts the indexes below `total` into pages. */
export function stretchesOf(total: number, most: number): Stretch[] {
  return Array.from({ length: Math.ceil(total / most) }, (_, page) => ({
    start: page * most,
    count: Math.min(most, total - page * most),
  }));
}

/** One size for every item, or where each starts, followed by where the last ends. */
export type ItemSizes = number | Float64Array;

function startOf(sizes: ItemSizes, item: number): number {
  if (typeof sizes === 'number') return item * sizes;
  return sizes[Math.min(Math.max(item, 0), sizes.length - 1)];
}

function itemAt(sizes: ItemSizes, offset: number): number {
  if (typeof sizes === 'number') return Math.floor(offset / sizes);
  const after = sizes.findIndex((start) => start > offset);
  return (after < 0 ? sizes.length : after) - 1;
}

/**
 * One direction of a virtual grid. The true offset is kept here, and the scroll bar only stands
 * for it: past the longest element, one pixel of the bar is several of the content.
 */
export function useScrollAxis(
  count: MaybeRefOrGetter<number>,
  sizes: MaybeRefOrGetter<ItemSizes>,
  viewSize: MaybeRefOrGetter<number>,
) {
  const wantedOffset = ref(0);
  const start = (item: number) => startOf(toValue(sizes), item);
  const contentSize = computed(() => start(toValue(count)));
  const elementSize = computed(() => Math.min(contentSize.value, LONGEST_ELEMENT));
  const lastOffset = computed(() => Math.max(contentSize.value - toValue(viewSize), 0));
  const offset = computed(() => Math.min(Math.max(wantedOffset.value, 0), lastOffset.value));
  const compression = computed(() =>
    contentSize.value > LONGEST_ELEMENT
      ? lastOffset.value / (LONGEST_ELEMENT - toValue(viewSize))
      : 1,
  );
  const barPosition = computed(() => offset.value / compression.value);

  const visible = computed<Stretch>(() => {
    const first = itemAt(toValue(sizes), offset.value);
    const end = itemAt(toValue(sizes), offset.value + toValue(viewSize) - 0.5) + 1;
    return { start: first, count: Math.max(Math.min(end, toValue(count)) - first, 0) };
  });

  return {
    elementSize,
    barPosition,
    visible,
    isCompressed: computed(() => compression.value > 1),
    /** How much of the first visible item has scrolled out of view. */
    overhang: computed(() => offset.value - start(visible.value.start)),

    followBar(position: number) {
      // The bar echoes our own moves, rounded to a pixel, which would lose the exact offset.
      const isEcho = compression.value > 1 && Math.abs(position - barPosition.value) < 1;
      if (!isEcho) wantedOffset.value = position * compression.value;
    },
    moveBy(pixels: number) {
      wantedOffset.value = offset.value + pixels;
    },
    sizeOf: (item: number) => start(item + 1) - start(item),
    moveTo(item: number) {
      wantedOffset.value = start(item);
    },
    /** Moves as little as it takes to show the item, with `margin` items on each side. */
    reveal(item: number, margin = 0) {
      const latest = start(item - margin);
      const needed = start(item + 1 + margin) - toValue(viewSize);
      // The first item in view is shown whole.
      const earliest = start(itemAt(toValue(sizes), Math.max(needed, 0) - 0.5) + 1);
      wantedOffset.value = Math.min(Math.max(offset.value, earliest), latest);
    },
  };
}
