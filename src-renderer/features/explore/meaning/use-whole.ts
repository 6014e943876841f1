import { computed, reactive } from 'vue';
import { weighing } from '#renderer/features/explore/common/meaning';
import { result } from '#renderer/session/fit';
import { useAnswer } from '#renderer/session/use-answer';

/** Components over all the features of the result on screen. */
export function useWhole(wanted: () => number[] | null) {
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
