import { until, useTimeoutFn } from '@vueuse/core';
import { computed, shallowRef, watch } from 'vue';
import { cheapestFirst } from '#shared/diagnose/rules/cost';
import type { Suggestions } from '#shared/diagnose/rules/recommend';
import { createAnswer } from './answer';
import type { Result, Shown } from './result';

export type Rules = ReturnType<typeof createRules>;

/** Time for a new result's charts to be laid out. The rules then wait until they are drawn. */
const HEAD_START_MS = 150;
const LONGEST_WAIT_MS = 1000;

/** Runs the rules for k on each result, one after another, once its charts are drawn. */
export function createRules({ result, isStale }: Shown, isPlotting: () => boolean) {
  const found = shallowRef<{ result: Result; outcomes: Suggestions } | null>(null);
  const drawn = shallowRef<Result | null>(null);
  const stopped = shallowRef<Result | null>(null);

  /** What the rules have answered so far about the result on screen. */
  const suggestions = computed<Suggestions>(() =>
    found.value && found.value.result === result.value ? found.value.outcomes : {},
  );

  const nextRule = computed(() => {
    if (!result.value) return undefined;
    const { rowsUsed, features } = result.value.analysis;
    const order = cheapestFirst({ rows: rowsUsed, features: features.length });
    return order.find((rule) => !suggestions.value[rule]);
  });

  const isStopped = computed(() => stopped.value !== null && stopped.value === result.value);
  /** Whether work in the background may go on. */
  const mayRun = computed(() => drawn.value === result.value && !isStale.value && !isStopped.value);
  const hasRulesLeft = computed(() => nextRule.value !== undefined);
  const runningRule = computed(() => (mayRun.value ? nextRule.value : undefined));

  const { answered, problem } = createAnswer(result, 'suggestK', () =>
    runningRule.value ? { rule: runningRule.value } : null,
  );

  /** Why the rules stopped, if the user did not stop them. */
  const rulesProblem = shallowRef<typeof problem.value>(null);

  function stopRules() {
    stopped.value = result.value;
  }

  function resumeRules() {
    stopped.value = rulesProblem.value = null;
  }

  watch(answered, (answer) => {
    if (answer?.result !== result.value) return;
    const outcomes = { ...suggestions.value, [answer.question.rule]: answer.value };
    found.value = { result: answer.result, outcomes };
  });

  watch(
    problem,
    (failure) => {
      if (!failure) return;
      rulesProblem.value = failure;
      stopRules();
    },
    { flush: 'sync' },
  );

  const { start: startSoon } = useTimeoutFn(
    async (shown: Result | null) => {
      await until(isPlotting).toBe(false, { timeout: LONGEST_WAIT_MS });
      requestIdleCallback(() => (drawn.value = shown), { timeout: LONGEST_WAIT_MS });
    },
    HEAD_START_MS,
    { immediate: false },
  );

  watch(
    result,
    (shown) => {
      resumeRules();
      startSoon(shown);
    },
    { immediate: true },
  );

  return {
    suggestions,
    hasRulesLeft,
    isStopped,
    mayRun,
    runningRule,
    rulesProblem,
    stopRules,
    resumeRules,
  };
}
