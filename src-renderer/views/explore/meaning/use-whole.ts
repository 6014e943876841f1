import { computed, reactive } from 'vue';
import { useAnswer } from '#renderer/logic/use-answer';
import { result } from '#renderer/stores/analysis';
import { weighing } from '#renderer/stores/meaning';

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
