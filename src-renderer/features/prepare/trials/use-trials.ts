import { computed, ref, shallowRef, watch } from 'vue';
import type { Trial } from '#shared/diagnose/compare/trial';
import type { Outcome } from '#shared/messages/problem';
import { fitRequestOf, type FitChoices } from '#shared/protocol/setup';
import { view } from '#renderer/app/view';
import { createAnswer, type Question } from '#renderer/session/answer';
import type { Result } from '#renderer/session/result';
import { perSession } from '#renderer/session/use-session';
import { createPinned, keyOf, type Contender } from './use-pinned';

type Asked = Omit<Question<'tryPreparation'>, 'isFitted'>;

/** Null while it is still to be tried. */
export type Tried = Contender & { tried: Outcome<Trial> | null };

/** Enough for every pin, and for the last few changes to be undone at no cost. */
const MOST_KEPT = 16;

/** All that an answer depends on. Rows can be very many, so their identity stands for them. */
function identityOf({ table }: Result, { fit, outcome }: Asked): unknown[] {
  const { leftOut, preparation, ...rest } = fit;
  return [table, leftOut, keyOf(preparation), JSON.stringify([rest, outcome])];
}

const areSame = (a: unknown[], b: unknown[]) => a.every((part, at) => part === b[at]);

/** Tries one preparation after another in the background, and none twice for the same choices. */
export const useTrials = perSession((session) => {
  const { fit, choices, rules } = session;
  const pinned = createPinned(session);
  const kept = shallowRef<{ identity: unknown[]; tried: Outcome<Trial> }[]>([]);
  const isStopped = ref(false);

  const wanted = computed(() => {
    const result = fit.lastResult.value;
    if (!result) return [];
    const ask = (chosen: FitChoices): Asked => ({
      fit: fitRequestOf(chosen, result.table.columns),
      outcome: choices.outcome.value,
    });
    return pinned.contenders.value.map((contender) => {
      const asked = ask({ ...fit.choices.value, preparation: contender.preparation });
      const identity = identityOf(result, asked);
      const isFitted = areSame(identity, identityOf(result, ask(result)));
      const found = kept.value.find((each) => areSame(each.identity, identity));
      return { contender, question: { ...asked, isFitted }, found };
    });
  });

  const next = computed(() => wanted.value.find(({ found }) => !found)?.question ?? null);
  /** The rules wait for a new result's charts, and so does this. */
  const isClear = () => rules.mayRun.value || rules.isStopped.value || !!fit.problem.value;
  const { answered, problem } = createAnswer(fit.lastResult, 'tryPreparation', () =>
    view.value === 'prepare' && !isStopped.value && !fit.isStale.value && isClear()
      ? next.value
      : null,
  );

  watch(answered, (answer) => {
    if (!answer) return;
    const needed = wanted.value.flatMap(({ found }) => found ?? []);
    const newest = { identity: identityOf(answer.result, answer.question), tried: answer.value };
    kept.value = [...new Set([newest, ...needed, ...kept.value])].slice(0, MOST_KEPT);
  });
  watch([session.reading.table, choices.pinnedPreparations], () => (isStopped.value = false));

  return {
    ...pinned,
    trials: computed<Tried[]>(() =>
      wanted.value.map(({ contender, found }) => ({
        ...contender,
        tried: found?.tried ?? (problem.value && { ok: false, problem: problem.value }),
      })),
    ),
    isWaiting: computed(() => next.value !== null && !problem.value),
    isStopped,
  };
});
