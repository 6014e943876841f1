import { computed, shallowRef, watch } from 'vue';
import type { Preparation } from '#shared/decompose/settings';
import type { Outcome, Problem } from '#shared/messages/problem';
import type { AnalysisSummary, ColumnSummary, TableSummary } from '#shared/protocol/parts/replies';
import { FIRST_SETUP, fitRequestOf, type FitChoices } from '#shared/protocol/setup';
import { rolesOf, withRole } from '#shared/table/columns/roles-by-name';
import type { Role } from '#shared/table/settings';
import { scree } from '#renderer/app/bridge';
import { isCalledOff, useNewest } from '#renderer/app/use-newest';
import { view } from '#renderer/app/view';
import { carriedOver, notePicked } from './carry-over';
import { isReading, misread, opened, table } from './reading';

type AnalysisRequest = FitChoices & { table: TableSummary; opening: symbol };
export type Result = AnalysisRequest & { analysis: AnalysisSummary };

const fitted = shallowRef<Result | null>(null);
/** Choices that gave no result stay in the controls, since they may be a step towards one. */
const failed = shallowRef<(AnalysisRequest & { problem: Problem }) | null>(null);

const { pending, run } = useNewest(
  (request: AnalysisRequest) =>
    scree.analyse({ table: request.table.id, ...fitRequestOf(request, request.table.columns) }),
  receive,
);

export const choices = computed<FitChoices>(
  () => pending.value ?? failed.value ?? fitted.value ?? FIRST_SETUP,
);

export const isAnalysing = computed(() => pending.value !== null);
/** Whether the result on screen is about to be replaced. */
export const isStale = computed(() => isReading.value || isAnalysing.value);
export const result = computed(() => (misread.value || failed.value ? null : fitted.value));
export const analysisProblem = computed(() => (misread.value ? null : failed.value?.problem));
export const hasEarlierResult = computed(() => fitted.value !== null);

export const preparation = computed(() => choices.value.preparation);
export const holdout = computed(() => choices.value.holdout);
export const leftOut = computed(() => choices.value.leftOut);
export const seed = computed(() => choices.value.seed);
export const roles = computed(() => rolesOf(table.value?.columns ?? [], choices.value.roles));
export const roleCounts = computed(() => {
  const counts: Record<Role, number> = { feature: 0, label: 0, ignored: 0 };
  for (const role of roles.value) counts[role]++;
  return counts;
});
/** The fit may set a feature aside, such as one that is constant in the rows it uses. */
export const featureCount = computed(
  () => result.value?.analysis.features.length ?? roleCounts.value.feature,
);

function receive(request: AnalysisRequest, outcome: Outcome<AnalysisSummary>) {
  if (request.table !== opened.value?.table) return;
  if (outcome.ok) {
    fitted.value = { ...request, analysis: outcome.value };
    failed.value = null;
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

export function analyse(change: Partial<FitChoices> = {}) {
  if (!opened.value) return;
  const { table, opening } = opened.value;
  const request = { ...choices.value, ...change, table, opening };
  notePicked(request.leftOut, opened.value);
  void run(request);
}

export function changePreparation(change: Partial<Preparation>) {
  analyse({ preparation: { ...preparation.value, ...change } });
}

export function setRole(columns: ColumnSummary[], role: Role) {
  analyse({ roles: withRole(choices.value.roles, columns, role) });
}

/** Nothing more can be asked about a table whose thread has died. The choices stay. */
export function noteTableLost(id: number) {
  if (opened.value?.table.id !== id) return;
  const { table, opening } = opened.value;
  failed.value = {
    ...choices.value,
    table,
    opening,
    problem: { code: 'workerStopped', params: {} },
  };
}

export function returnToEarlierResult() {
  failed.value = null;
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
