import { computed, ref, shallowRef } from 'vue';
import type { Pixel } from '#shared/charts/zoom';
import { MOST_CORNERS } from '#shared/numeric/outline';
import type { Combining } from '#renderer/session/selection';

/** A press that strays less than this many pixels is a click. */
const SLACK = 4;
const MIDDLE_BUTTON = 1;

/** What a drag in a plot draws. */
export const outlineTool = ref<'box' | 'lasso'>('box');

interface Gestures {
  /** Whether a drag moves the view instead of drawing an outline. */
  isMoving: () => boolean;
  move: (shift: Pixel) => void;
  click: (at: Pixel, how: Combining) => void;
  enclose: (corners: Pixel[], how: Combining) => void;
}

export const pixelOfEvent = (event: MouseEvent): Pixel => ({ x: event.offsetX, y: event.offsetY });

function combiningOf({ altKey, shiftKey, ctrlKey, metaKey }: MouseEvent): Combining {
  if (altKey) return 'remove';
  return shiftKey || ctrlKey || metaKey ? 'add' : 'replace';
}

/** Tells clicks, outlines and moves of the view apart. */
export function usePlotDrag({ isMoving, move, click, enclose }: Gestures) {
  const drag = shallowRef<{ path: Pixel[]; moves: boolean } | null>(null);

  const corners = computed<Pixel[]>(() => {
    if (!drag.value || drag.value.moves) return [];
    const { path } = drag.value;
    const [from, to] = [path[0], path[path.length - 1]];
    if (outlineTool.value === 'box') return [from, { ...from, x: to.x }, to, { ...to, x: from.x }];
    const step = Math.ceil(path.length / MOST_CORNERS);
    return path.filter((_, at) => at % step === 0);
  });

  function cancel() {
    drag.value = null;
  }

  const listeners = {
    pointerdown(event: PointerEvent) {
      if (event.button > MIDDLE_BUTTON) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const moves = isMoving() || event.button === MIDDLE_BUTTON;
      drag.value = { path: [pixelOfEvent(event)], moves };
    },
    pointermove(event: PointerEvent) {
      if (!drag.value) return;
      const { path, moves } = drag.value;
      const [last, now] = [path[path.length - 1], pixelOfEvent(event)];
      const shift = { x: now.x - last.x, y: now.y - last.y };
      if (path.length === 1 && Math.hypot(shift.x, shift.y) < SLACK) return;
      drag.value = { path: [...path, now], moves };
      if (moves) move(shift);
    },
    pointerup(event: PointerEvent) {
      if (drag.value?.path.length === 1) click(drag.value.path[0], combiningOf(event));
      else if (corners.value.length > 2) enclose(corners.value, combiningOf(event));
      cancel();
    },
    pointercancel: cancel,
  };

  return { listeners, corners, cancel, isDragging: computed(() => drag.value !== null) };
}
