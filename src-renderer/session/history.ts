import { computed, shallowRef, watch } from 'vue';
import type { Setup } from '#shared/protocol/setup';
import type { FitReading } from './reading';
import type { Shown } from './result';
import { differences, type SetupPart } from './setup';

const MOST_STEPS = 200;
/** Changes of k that follow each other this closely are one drag, and one step. */
const DRAG_PAUSE_MS = 500;

/** The setups that Undo and Redo walk through. A new one ends the way forward. */
export function createHistory(
  { opened, shownFile }: FitReading,
  { isStale }: Shown,
  { setup, restore }: SetupPart,
) {
  const steps = shallowRef<Setup[]>([]);
  const position = shallowRef(-1);
  const current = computed<Setup | undefined>(() => steps.value[position.value]);
  let draggedAt = -Infinity;
  /** The step that is being returned to, while the engine works on it. */
  let target: Setup | undefined;

  /** Not while another file, which could not be read, covers the work. */
  const isOnScreen = computed(
    () => !!opened.value && shownFile.value?.source === opened.value.source,
  );
  /** A change that the engine is still working on is not in the history yet. */
  const isUnrecorded = computed(
    () => !!current.value && differences(current.value, setup.value).length > 0,
  );
  const canUndo = computed(() => isOnScreen.value && (position.value > 0 || isUnrecorded.value));
  const canRedo = computed(() => isOnScreen.value && position.value < steps.value.length - 1);

  function step(by: number) {
    draggedAt = -Infinity;
    restore((target = steps.value[(position.value += by)]));
  }

  function undo() {
    if (!canUndo.value) return;
    if (isUnrecorded.value && target !== current.value) step(0);
    else if (position.value > 0) step(-1);
  }

  // In a file that has changed, the rows that earlier steps left out may have moved.
  watch(
    [() => opened.value?.source, () => opened.value?.version],
    () => ([steps.value, position.value] = [[], -1]),
    { flush: 'sync' },
  );

  watch([setup, isStale], () => {
    if (isStale.value || !isOnScreen.value) return;
    target = undefined;
    const changed = current.value ? differences(current.value, setup.value) : ['everything'];
    if (changed.length === 0) return;
    const isDrag = String(changed) === 'keep';
    const replacesLast = isDrag && Date.now() - draggedAt < DRAG_PAUSE_MS;
    const earlier = steps.value.slice(0, position.value + (replacesLast ? 0 : 1));
    steps.value = [...earlier, setup.value].slice(-MOST_STEPS);
    position.value = steps.value.length - 1;
    draggedAt = isDrag ? Date.now() : -Infinity;
  });

  return { canUndo, canRedo, undo, redo: () => canRedo.value && step(1) };
}
