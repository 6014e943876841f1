import { computed, watch } from 'vue';
import type { Setup } from '#shared/protocol/setup';
import { isStale } from './fit';
import { opened, shownFile } from './reading';
import { differences, restore, setup } from './setup';
import { useHistory } from './steps-taken';

/** Changes of k that follow each other this closely are one drag, and one step. */
const DRAG_PAUSE_MS = 500;

const history = useHistory<Setup>();
let draggedAt = -Infinity;

/** Not while another file, which could not be read, covers the work. */
const isOnScreen = computed(
  () => !!opened.value && shownFile.value?.source === opened.value.source,
);

/** A change that the engine is still working on is not in the history yet. */
const isUnrecorded = computed(
  () => !!history.current.value && differences(history.current.value, setup.value).length > 0,
);

export const recordedSetup = history.current;
export const canUndo = computed(
  () => isOnScreen.value && (history.hasEarlier.value || isUnrecorded.value),
);
export const canRedo = computed(() => isOnScreen.value && history.hasLater.value);

let target: Setup | undefined;

function goTo(wanted: Setup) {
  draggedAt = -Infinity;
  restore((target = wanted));
}

export function undo() {
  if (!canUndo.value) return;
  const { value: current } = history.current;
  if (current && isUnrecorded.value && target !== current) goTo(current);
  else if (history.hasEarlier.value) goTo(history.step(-1));
}

export function redo() {
  if (canRedo.value) goTo(history.step(1));
}

// In a file that has changed, the rows that earlier steps left out may have moved.
watch([() => opened.value?.source, () => opened.value?.version], () => history.clear(), {
  flush: 'sync',
});

watch([setup, isStale], () => {
  if (isStale.value || !isOnScreen.value) return;
  target = undefined;
  const { value: current } = history.current;
  const changed = current ? differences(current, setup.value) : ['everything'];
  if (changed.length === 0) return;
  const isDrag = String(changed) === 'keep';
  history.record(setup.value, { replacesLast: isDrag && Date.now() - draggedAt < DRAG_PAUSE_MS });
  draggedAt = isDrag ? Date.now() : -Infinity;
});
