import { useResizeObserver } from '@vueuse/core';
import { ref, type Ref } from 'vue';

/** Unlike useElementSize, it does not force a layout on mounting, which would hold up the window. */
export function useSize(element: Readonly<Ref<HTMLElement | null>>) {
  const [width, height] = [ref(0), ref(0)];
  useResizeObserver(element, ([{ contentRect }]) => {
    [width.value, height.value] = [contentRect.width, contentRect.height];
  });
  return { width, height };
}
