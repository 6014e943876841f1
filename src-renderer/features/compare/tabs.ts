import { computed, ref, watch } from 'vue';
import { perSession } from '#renderer/session/use-session';

export const TABS = ['scores', 'loadings', 'losses', 'feature', 'row', 'map'] as const;
export type Tab = (typeof TABS)[number];

/** What the pinned columns show under their measures. */
export const useTab = perSession(({ reading, featureShape }) => {
  const chosen = ref<Tab | null>(null);
  watch(
    () => reading.opened.value?.opening,
    () => (chosen.value = null),
  );
  return computed<Tab>({
    // A curve or a picture says more than its scores do.
    get: () => chosen.value ?? (featureShape.value.kind === 'plain' ? 'scores' : 'row'),
    set: (tab) => (chosen.value = tab),
  });
});
