import { computed } from 'vue';
import { say } from '#shared/messages/say';
import { useMeaning } from '#renderer/features/explore/common/meaning';
import { useSession } from '#renderer/session/use-session';
import { indexesOf } from '#renderer/ui/grid/use-scroll-axis';

/** A lone component has nothing to be compared with. */
const LEAST_SHOWN = 3;

/** The components to set side by side: those kept, or of many the stretch with the chosen one. */
export function useOverview(most: number) {
  const { k, componentCount, nameOf } = useSession().components;
  const { component } = useMeaning();
  const start = computed(() => Math.floor(component.value / most) * most);
  const count = computed(() => {
    const end = Math.max(k.value, component.value + 1, Math.min(componentCount.value, LEAST_SHOWN));
    return Math.min(end - start.value, most);
  });
  return {
    components: computed(() => indexesOf({ start: start.value, count: count.value })),
    hint: computed(() => {
      if (start.value === 0 && count.value === k.value) return undefined;
      const [first, last] = [start.value, start.value + count.value - 1].map(nameOf);
      return say('meaning.overview.part', { count: count.value, first, last, k: k.value });
    }),
  };
}
