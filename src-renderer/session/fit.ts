import { computed, shallowRef, watch } from 'vue';
import type { Outcome, Problem } from '#shared/messages/problem';
import type { Preparation } from '#shared/prepare/preparation';
import { stepsThatAreOn } from '#shared/prepare/step-choice';
import type { Replies } from '#shared/protocol/contract';
import type { TableSummary } from '#shared/protocol/parts/replies';
import { rolesOf, withRole } from '#shared/protocol/roles-by-name';
import { FIRST_SETUP, fitRequestOf, type FitChoices } from '#shared/protocol/setup';
import type { ColumnSummary } from '#shared/table/column';
import type { Role } from '#shared/table/settings';
import { scree } from '#renderer/app/bridge';
import { isCalledOff, useNewest } from '#renderer/app/use-newest';
import { view } from '#renderer/app/view';
import { createCarryOver } from './carry-over';
import type { FitReading } from './reading';
import type { Result } from './result';

type AnalysisRequest = FitChoices & { table: TableSummary; opening: symbol; look: number };
export type Fit = ReturnType<typeof createFit>;

/** Fits the table whenever it is read, or a choice that takes a fit is changed. */
export function createFit({ opened, misread, table, isReading }: FitReading) {
  const { notePicked, carriedOver } = createCarryOver();
  const fitted = shallowRef<(AnalysisRequest & Result) | null>(null);
  /** Choices that gave no result stay in the controls, since they may be a step towards one. */
  const failed = shallowRef<(AnalysisRequest & { problem: Problem }) | null>(null);

  const { pending, run } = useNewest(
    ({ table, look, ...chosen }: AnalysisRequest) =>
      scree.analyse({
        table: table.id,
        look,
        shown: fitted.value?.analysis.id,
        ...fitRequestOf(chosen, table.columns),
      }),
    receive,
  );

  const choices = computed<FitChoices>(
    () => pending.value ?? failed.value ?? fitted.value ?? FIRST_SETUP,
  );

  const isAnalysing = computed(() => pending.value !== null);
  /** The leading components are on screen, and are right. The rest are being found. */
  const isCompleting = computed(() => (pending.value?.look ?? 0) > 0);
  const isStale = computed(() => isReading.value || (isAnalysing.value && !isCompleting.value));
  const result = computed(() => (misread.value || failed.value ? null : fitted.value));

  const roles = computed(() => rolesOf(table.value?.columns ?? [], choices.value.roles));
  const roleCounts = computed(() => {
    const counts: Record<Role, number> = { feature: 0, label: 0, ignored: 0 };
    for (const role of roles.value) counts[role]++;
    return counts;
  });

  function receive(request: AnalysisRequest, outcome: Outcome<Replies['analyse']>) {
    if (request.table !== opened.value?.table) return;
    if (outcome.ok) {
      fitted.value = { ...request, analysis: outcome.value };
      failed.value = null;
      if (outcome.value.isFirstLook && !pending.value)
        void run({ ...request, look: request.look + 1 });
      return;
    }
    // The result of an earlier reading was only kept on screen to spare a flicker.
    if (fitted.value?.table !== request.table) fitted.value = null;
    const canFallBack = fitted.value !== null || failed.value?.table === request.table;
    if (isCalledOff(outcome.problem) && canFallBack) return;
    const isFirstTry = !canFallBack && view.value === 'reduce';
    if (isFirstTry && !isCalledOff(outcome.problem)) view.value = 'data';
    failed.value = { ...request, problem: outcome.problem };
  }

  function analyse(change: Partial<FitChoices> = {}) {
    if (!opened.value) return;
    const { table, opening } = opened.value;
    const request = { ...choices.value, ...change, table, opening, look: 0 };
    notePicked(request.leftOut, opened.value);
    void run(request);
  }

  /** Switches off the step that could not take a value, where that is what went wrong. */
  const switchOffStep = computed(() => {
    const { preparation, problem } = failed.value ?? {};
    const after = problem?.params.stepsAfter;
    if (!preparation || typeof after !== 'number') return null;
    const faulty = stepsThatAreOn(preparation.steps).at(-1 - after);
    const steps = preparation.steps.map((step) =>
      step === faulty ? { ...step, isOff: true as const } : step,
    );
    return () => analyse({ preparation: { ...preparation, steps } });
  });

  /** Nothing more can be asked about a table whose thread has died. The choices stay. */
  function noteTableLost(id: number) {
    if (opened.value?.table.id !== id) return;
    const { table, opening } = opened.value;
    failed.value = {
      ...choices.value,
      table,
      opening,
      look: 0,
      problem: { code: 'workerStopped', params: {} },
    };
  }

  watch(
    opened,
    (now, before) => {
      const isSameData = now?.opening === before?.opening;
      if (now) analyse(carriedOver(now.setup ?? (isSameData ? choices.value : FIRST_SETUP), now));
      if (isSameData) return;
      fitted.value = null;
      failed.value = null;
    },
    { flush: 'sync' },
  );

  return {
    choices,
    result,
    /** It outlasts choices that gave no result. */
    lastResult: computed(() => (misread.value ? null : fitted.value)),
    isStale,
    isAnalysing,
    isCompleting,
    roles,
    roleCounts,
    problem: computed(() => (misread.value ? null : failed.value?.problem)),
    hasEarlierResult: computed(() => fitted.value !== null),
    preparation: computed(() => choices.value.preparation),
    holdout: computed(() => choices.value.holdout),
    leftOut: computed(() => choices.value.leftOut),
    seed: computed(() => choices.value.seed),
    /** The fit may set a feature aside, such as one that is constant in the rows it uses. */
    featureCount: computed(
      () => result.value?.analysis.features.length ?? roleCounts.value.feature,
    ),
    analyse,
    changePreparation: (change: Partial<Preparation>) =>
      analyse({ preparation: { ...choices.value.preparation, ...change } }),
    setRole: (columns: ColumnSummary[], role: Role) =>
      analyse({ roles: withRole(choices.value.roles, columns, role) }),
    noteTableLost,
    switchOffStep,
    returnToEarlierResult: () => void (failed.value = null),
  };
}
