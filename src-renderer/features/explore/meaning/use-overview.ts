import { computed } from 'vue';
import { componentName } from '#shared/decompose/component-name';
import { say } from '#shared/messages/say';
import { component } from '#renderer/features/explore/common/meaning';
import { k } from '#renderer/session/reduction';
import { componentCount } from '#renderer/session/score-plot';
import { indexesOf } from '#renderer/ui/grid/use-scroll-axis';

/** A lone component has nothing to be compared with. */
const LEAST_SHOWN = 3;

/** The components to set side by side: those kept, or of many the stretch with the chosen one. */
export function useOverview(most: number) {
  const start = computed(() => Math.floor(component.value / most) * most);
  const count = computed(() => {
    const end = Math.max(k.value, component.value + 1, Math.min(componentCount.value, LEAST_SHOWN));
    return Math.min(end - start.value, most);
  });
  return {
    components: computed(() => indexesOf({ start: start.value, count: count.value })),
    hint: computed(() => {
      if (start.value === 0 && count.value === k.value) return undefined;
      const [first, last] = [start.value, start.value + count.value - 1].map(componentName);
      return say('meaning.overview.part', { count: count.value, first, last, k: k.value });
    }),
  };
}
