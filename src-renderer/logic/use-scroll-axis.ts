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

/**
 * One direction of a virtual grid. The true offset is kept here, and the scroll bar only stands
 * for it: past the longest element, one pixel of the bar is several of the content.
 */
export function useScrollAxis(
  count: MaybeRefOrGetter<number>,
  itemSize: MaybeRefOrGetter<number>,
  viewSize: MaybeRefOrGetter<number>,
) {
  const wantedOffset = ref(0);
  const contentSize = computed(() => toValue(count) * toValue(itemSize));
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
    const start = Math.floor(offset.value / toValue(itemSize));
    const end = Math.ceil((offset.value + toValue(viewSize)) / toValue(itemSize));
    return { start, count: Math.max(Math.min(end, toValue(count)) - start, 0) };
  });

  return {
    elementSize,
    barPosition,
    visible,
    isCompressed: computed(() => compression.value > 1),
    /** How much of the first visible item has scrolled out of view. */
    overhang: computed(() => offset.value - visible.value.start * toValue(itemSize)),

    followBar(position: number) {
      // The bar echoes our own moves, rounded to a pixel, which would lose the exact offset.
      const isEcho = compression.value > 1 && Math.abs(position - barPosition.value) < 1;
      if (!isEcho) wantedOffset.value = position * compression.value;
    },
    moveBy(pixels: number) {
      wantedOffset.value = offset.value + pixels;
    },
    moveTo(item: number) {
      wantedOffset.value = item * toValue(itemSize);
    },
    /** Moves as little as it takes to show the item, with `margin` items on each side. */
    reveal(item: number, margin = 0) {
      const latest = (item - margin) * toValue(itemSize);
      const whole = Math.floor(toValue(viewSize) / toValue(itemSize));
      const earliest = (item + 1 + margin - whole) * toValue(itemSize);
      wantedOffset.value = Math.min(Math.max(offset.value, earliest), latest);
    },
  };
}
