import { computed, watch } from 'vue';
import { DEFAULT_VARIANCE, type KChoice } from '#shared/decompose/settings';
import { chooseK } from '#shared/decompose/spectrum';
import { aimNotes, aimOf, choiceFor, shortfallNotes, type Evidence } from '#shared/diagnose/aim';
import { curveIn } from '#shared/diagnose/outcome/outcome-curve';
import { sayReason } from '#shared/diagnose/outcome/outcome-text';
import { tieNotes } from '#shared/diagnose/rules/near-tie';
import { noiseIn, recommend, TRUSTED_RULES } from '#shared/diagnose/rules/recommend';
import { sayProblem } from '#shared/messages/problem';
import { createAnswer } from './answer';
import type { Choices } from './choices';
import type { Fit } from './fit';
import type { Rules } from './rules';

export type Aims = ReturnType<typeof createAims>;

/** The evidence for each aim about the result on screen, and the k that the chosen aim comes to. */
export function createAims(
  { result, isCompleting }: Pick<Fit, 'result' | 'isCompleting'>,
  { keep, outcome: label }: Choices,
  rules: Rules,
) {
  const { suggestions, mayRun, isStopped } = rules;
  const areRulesIn = computed(() => TRUSTED_RULES.every((rule) => suggestions.value[rule]));

  const { fresh, problem } = createAnswer(result, 'scoreOutcome', () =>
    mayRun.value && label.value ? { ...label.value } : null,
  );
  const answer = computed(() =>
    JSON.stringify(fresh.value?.question) === JSON.stringify(label.value)
      ? (fresh.value?.value ?? null)
      : null,
  );
  const outcomeTrouble = computed(() => {
    if (answer.value) return 'reason' in answer.value ? sayReason(answer.value.reason) : null;
    return problem.value && sayProblem(problem.value);
  });
  const outcomeState = computed(() => {
    if (!label.value || !result.value) return 'none';
    if (outcomeTrouble.value) return 'failed';
    return answer.value ? 'ready' : isStopped.value ? 'stopped' : 'working';
  });

  const evidence = computed<Evidence>(() => ({
    suggestions: areRulesIn.value ? suggestions.value : {},
    outcome: answer.value,
  }));
  const isOutcomeDue = computed(() => ['working', 'stopped'].includes(outcomeState.value));
  const isSettling = computed(() =>
    aimOf(keep.value) === 'outcome' ? isOutcomeDue.value : 'aim' in keep.value && !areRulesIn.value,
  );
  /** It holds still while the evidence is on its way. */
  const choice = computed<KChoice>((before = { variance: DEFAULT_VARIANCE }) =>
    isSettling.value ? before : choiceFor(keep.value, evidence.value),
  );

  // An aim cannot wait for work that has been stopped.
  watch(isStopped, (stopped) => stopped && isSettling.value && (keep.value = choice.value));
  watch(isSettling, (settling) => settling && rules.resumeRules());
  watch(label, (chosen) => chosen && rules.resumeRules());

  return {
    choice,
    isSettling: computed(() => isSettling.value || isCompleting.value),
    areRulesIn,
    aimedK: computed(() =>
      'aim' in keep.value && 'k' in choice.value ? choice.value.k : undefined,
    ),
    /** Whether any rule, or the outcome, has yet to answer. */
    isWaiting: computed(() => rules.hasRulesLeft.value || isOutcomeDue.value),
    evidence,
    recommended: computed(() => recommend(evidence.value.suggestions)),
    noise: computed(() => noiseIn(evidence.value.suggestions)),
    outcome: computed(() => curveIn(answer.value)),
    outcomeState,
    outcomeTrouble,
    /** Warnings about the k in use. */
    notes: computed(() => {
      if (!result.value || isSettling.value || isCompleting.value) return [];
      const { spectrum, rowsUsed } = result.value.analysis;
      const k = chooseK(spectrum, choice.value);
      return [
        ...shortfallNotes(spectrum, choice.value),
        ...aimNotes(keep.value, k, evidence.value),
        ...tieNotes(spectrum, rowsUsed, [k]),
      ];
    }),
  };
}
