import { computed } from 'vue';
import { PIN_COLOURS } from '#shared/charts/figure';
import type { QuestionName } from '#shared/protocol/questions/questions';
import type { Question } from '#renderer/session/answer';
import { useAnswer } from '#renderer/session/use-session';
import { usePins } from './pins';

/** Asks one question for each pin. Moving a pin asks again for that one alone. */
export function usePinAnswers<Name extends QuestionName>(
  name: Name,
  question: (k: number) => Question<Name> | null,
) {
  const { pins } = usePins();
  const byColour = PIN_COLOURS.map((colour) => {
    const k = computed(() => pins.value.find((pin) => pin.colour === colour)?.k);
    return useAnswer(name, () => (k.value ? question(k.value) : null));
  });
  return computed(() =>
    pins.value.map((pin) => {
      const { fresh, problem } = byColour[PIN_COLOURS.indexOf(pin.colour)];
      return { pin, answer: fresh.value, problem: problem.value };
    }),
  );
}
