import { computed } from 'vue';
import type { QuestionName } from '#shared/protocol/questions/questions';
import type { Question } from '#renderer/session/answer';
import { useAnswer, useSession } from '#renderer/session/use-session';

/**
 * Like `useAnswer`, but drops an answer about an earlier fit: beside the figures that come at once
 * it would mislead. One about earlier pins stays, since it goes by k.
 */
export function useFresh<Name extends QuestionName>(
  name: Name,
  question: () => Question<Name> | null,
) {
  const { result } = useSession();
  const { answered, problem } = useAnswer(name, question);
  const fresh = computed(() => (answered.value?.result === result.value ? answered.value : null));
  return { fresh, value: computed(() => fresh.value?.value), problem };
}
