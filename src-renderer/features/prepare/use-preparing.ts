// What the Prepare view and its side panel share. It is asked only while they are on screen.
import { computed, ref, watch } from 'vue';
import type { Proposal } from '#shared/diagnose/advice/adviser';
import { withRole } from '#shared/protocol/roles-by-name';
import { view } from '#renderer/app/view';
import { createAnswer } from '#renderer/session/answer';
import { perSession } from '#renderer/session/use-session';

export const usePreparing = perSession(({ fit: { lastResult, analyse, choices }, reading }) => {
  const whenShown = () => (view.value === 'prepare' ? {} : null);
  const advice = createAnswer(lastResult, 'advice', whenShown);
  /** The position of the step whose effect is drawn. Null stands for all of them together. */
  const selected = ref<number | 'scaling' | null>(null);
  watch(reading.table, () => (selected.value = null));

  function take({ change, labels = [] }: Proposal) {
    const { preparation, roles } = choices.value;
    const columns = reading.table.value?.columns.filter(({ name }) => labels.includes(name)) ?? [];
    selected.value = null;
    analyse({
      preparation: { ...preparation, ...change },
      roles: columns.length > 0 ? withRole(roles, columns, 'label') : roles,
    });
  }

  return {
    selected,
    take,
    advised: computed(() => advice.answered.value?.value),
    isAdviceStale: computed(() => !advice.fresh.value),
    gaps: createAnswer(lastResult, 'gaps', whenShown).answered,
  };
});
