import { computed, onScopeDispose, shallowRef, watch, type ComputedRef } from 'vue';
import type { Outcome, Problem } from '#shared/messages/problem';
import type { Payload, Replies } from '#shared/protocol/contract';
import type { QuestionName } from '#shared/protocol/questions/questions';
import { scree } from '#renderer/app/bridge';
import { isCalledOff, useNewest } from '#renderer/app/use-newest';
import type { Result } from './result';

export type Question<Name extends QuestionName> = Omit<Payload<Name>, 'analysis' | 'lane'>;

/** What is asked about: a result, or for some questions a table alone. */
export type Subject = Pick<Result, 'table'> & Partial<Result>;

/** A reply with what it is the reply to, so that the two can never be out of step. */
export interface Answered<Name extends QuestionName, About = Result> {
  result: About;
  question: Question<Name>;
  value: Replies[Name];
}

type Askers = {
  [Name in QuestionName]: (payload: Payload<Name>) => Promise<Outcome<Replies[Name]>>;
};

let lastLane = 0;

/**
 * Asks about the result on screen whenever it or the question changes; null asks nothing. The last
 * answer about the same table stays, to spare a flicker, until the next one comes.
 */
export function createAnswer<Name extends QuestionName, About extends Subject = Result>(
  result: ComputedRef<About | null>,
  name: Name,
  question: () => Question<Name> | null,
) {
  type Asked = Omit<Answered<Name, About>, 'value'>;
  const lane = String(++lastLane);
  const answered = shallowRef<Answered<Name, About> | null>(null);
  const problem = shallowRef<Problem | null>(null);
  const asked = computed<Asked | null>(() => {
    const wanted = result.value && question();
    return result.value && wanted ? { result: result.value, question: wanted } : null;
  });

  const { pending, run } = useNewest(
    ({ result, question }: Asked) =>
      (scree as Askers)[name]({
        ...question,
        analysis: (result.analysis ?? result.table).id,
        lane,
      }),
    (request, outcome) => {
      if (request.result !== asked.value?.result) return;
      answered.value = outcome.ok ? { ...request, value: outcome.value } : null;
      problem.value = outcome.ok || isCalledOff(outcome.problem) ? null : outcome.problem;
    },
  );

  function withdraw() {
    if (pending.value) void scree.withdraw({ question: name, lane });
  }

  function ask() {
    problem.value = null;
    if (answered.value?.result.table !== asked.value?.result.table) answered.value = null;
    if (asked.value) void run(asked.value);
    else withdraw();
  }

  watch(asked, ask, { immediate: true });
  onScopeDispose(withdraw, true);
  /** Null for one about an earlier fit, which would mislead beside numbers that come at once. */
  const fresh = computed(() => (answered.value?.result === result.value ? answered.value : null));
  const reply = computed(() => fresh.value?.value);

  return { answered, fresh, reply, problem, isPending: computed(() => pending.value !== null) };
}
