import { computed, reactive } from 'vue';
import { pickedCaption } from '#shared/charts/meaning/wording';
import { say } from '#shared/messages/say';
import { useMeaning } from '#renderer/features/explore/common/meaning';
import type { Question } from '#renderer/session/answer';
import { useAnswer } from '#renderer/session/use-session';

/** As many names as have room down the side of a chart. */
export const MOST_LISTED = 30;

type Asked = Question<'strongestWeights'>;

/** The strongest of the features that the search leaves. `weights` is null if it leaves none. */
export function useStrongest(
  wanted: () => (Pick<Asked, 'components' | 'most'> & Partial<Asked>) | null,
) {
  const { weighing, featureSearch, isSeries } = useMeaning();
  const answer = useAnswer('strongestWeights', () => {
    const more = wanted();
    return (
      more && { ...weighing.value, search: featureSearch.value, isSeries: isSeries.value, ...more }
    );
  });
  const found = computed(() => answer.answered.value?.value);
  return {
    answer: reactive(answer),
    weights: computed(() => (found.value?.names.length ? found.value : null)),
    noMatch: computed(() => (found.value?.total === 0 ? say('weights.noMatch') : null)),
    caption: computed(() => (found.value ? pickedCaption(found.value) : null)),
  };
}
