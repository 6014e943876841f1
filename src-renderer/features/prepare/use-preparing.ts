// What the Prepare view and its side panel share. It is asked only while they are on screen.
import { computed, ref, watch } from 'vue';
import { view } from '#renderer/app/view';
import { createAnswer } from '#renderer/session/answer';
import { perSession } from '#renderer/session/use-session';

export const usePreparing = perSession(({ fit: { lastResult }, reading }) => {
  const whenShown = () => (view.value === 'prepare' ? {} : null);
  const advice = createAnswer(lastResult, 'advice', whenShown);
  /** The position of the step whose effect is drawn. Null stands for all of them together. */
  const selected = ref<number | 'scaling' | null>(null);
  watch(reading.table, () => (selected.value = null));
  return {
    selected,
    advised: computed(() => advice.answered.value?.value),
    isAdviceStale: computed(() => !advice.fresh.value),
    gaps: createAnswer(lastResult, 'gaps', whenShown).answered,
  };
});
