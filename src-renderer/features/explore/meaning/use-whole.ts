import { computed, reactive } from 'vue';
import { useMeaning } from '#renderer/features/explore/common/meaning';
import { useAnswer, useSession } from '#renderer/session/use-session';

/** Components over all the features of the result on screen. */
export function useWhole(wanted: () => number[] | null) {
  const { result } = useSession();
  const { weighing } = useMeaning();
  const answer = reactive(
    useAnswer('wholeComponents', () => {
      const components = wanted();
      return components && { ...weighing.value, components };
    }),
  );
  // A curve's or a picture's shape belongs to the newest result, whose features may be others.
  const weights = computed(() =>
    answer.answered?.result === result.value ? answer.answered.value : null,
  );
  return { answer, weights };
}
