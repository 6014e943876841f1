import { computed, shallowRef, watch } from 'vue';
import { say } from '../../src-shared/messages/say';
import type { Holdout } from '../../src-shared/pca/row-use';
import { DEFAULT_PREPARATION, type Preparation } from '../../src-shared/pca/settings';
import type { Outcome, Problem } from '../../src-shared/problem';
import { DEFAULT_SEED } from '../../src-shared/random';
import type { AnalysisSummary, ColumnSummary, TableSummary } from '../../src-shared/replies';
import type { RowSet } from '../../src-shared/row-set';
import type { Role } from '../../src-shared/table/settings';
import { scree } from '../bridge';
import {
  choicesByIndex,
  holdoutByIndex,
  rolesOf,
  withRole,
  type RolesByName,
} from '../logic/roles';
import { isCalledOff, useNewest } from '../logic/use-newest';
import { notice } from './notices';
import { isReading, misread, opened, table } from './table';
import { view } from './view';

interface Choices {
  chosenRoles: RolesByName;
  preparation: Preparation;
  /** Its column goes by name, like the roles. */
  holdout: Holdout<string> | null;
  leftOut: RowSet | null;
  seed: number;
}

type AnalysisRequest = Choices & { table: TableSummary; opening: symbol };
export type Result = AnalysisRequest & { analysis: AnalysisSummary };

const FIRST_CHOICES: Choices = {
  chosenRoles: new Map(),
  preparation: DEFAULT_PREPARATION,
  holdout: null,
  leftOut: null,
  seed: DEFAULT_SEED,
};

const fitted = shallowRef<Result | null>(null);
/** Choices that gave no result stay in the controls, since they may be a step towards one. */
const failed = shallowRef<(AnalysisRequest & { problem: Problem }) | null>(null);

const { pending, run } = useNewest(
  (request: AnalysisRequest) =>
    scree.analyse({
      table: request.table.id,
      roles: choicesByIndex(request.table.columns, request.chosenRoles),
      preparation: request.preparation,
      holdout: holdoutByIndex(request.table.columns, request.holdout),
      leftOut: request.leftOut,
      seed: request.seed,
    }),
  receive,
);

const choices = computed<Choices>(
  () => pending.value ?? failed.value ?? fitted.value ?? FIRST_CHOICES,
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
const chosenRoles = computed(() => choices.value.chosenRoles);
export const roles = computed(() => rolesOf(table.value?.columns ?? [], chosenRoles.value));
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

export function analyse(change: Partial<Choices> = {}) {
  if (!opened.value) return;
  void run({
    table: opened.value.table,
    opening: opened.value.opening,
    chosenRoles: chosenRoles.value,
    preparation: preparation.value,
    holdout: holdout.value,
    leftOut: leftOut.value,
    seed: seed.value,
    ...change,
  });
}

export function changePreparation(change: Partial<Preparation>) {
  analyse({ preparation: { ...preparation.value, ...change } });
}

export function setRole(columns: ColumnSummary[], role: Role) {
  analyse({ chosenRoles: withRole(chosenRoles.value, columns, role) });
}

export function returnToEarlierResult() {
  failed.value = null;
}

watch(
  opened,
  (now, before) => {
    const isSameData = now?.opening === before?.opening;
    // Another reading may move the rows, and then their positions would name other rows.
    if (isSameData && leftOut.value)
      notice.value = { tone: 'done', title: say('notice.rowsBackIn'), details: [] };
    const keepsHoldout = holdoutByIndex(now?.table.columns ?? [], holdout.value) !== null;
    analyse(
      isSameData ? { leftOut: null, holdout: keepsHoldout ? holdout.value : null } : FIRST_CHOICES,
    );
    if (isSameData) return;
    fitted.value = null;
    failed.value = null;
  },
  { flush: 'sync' },
);
