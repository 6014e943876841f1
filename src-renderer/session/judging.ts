import { computed, shallowRef, watch, type Ref } from 'vue';
import type { Problem } from '#shared/messages/problem';
import type { Judged } from '#shared/protocol/apply';
import type { TableSummary } from '#shared/protocol/parts/replies';
import { scree } from '#renderer/app/bridge';
import { useNewest } from '#renderer/app/use-newest';
import type { Choices } from './choices';
import type { Components } from './components';

interface Request {
  table: TableSummary;
  confidence: number;
  axes: { x: number; y: number };
}
export type Judgement = Request & Judged;

/** What a model makes of new rows: their scores, and which of them lie beyond its limits. */
export function createJudging(
  table: Readonly<Ref<TableSummary | null>>,
  { confidence }: Choices,
  { axes }: Components,
) {
  const judgement = shallowRef<Judgement | null>(null);
  /** Why there is no judgement. It may be that the user cancelled. */
  const problem = shallowRef<Problem | null>(null);

  const { pending, run } = useNewest(
    ({ table, confidence, axes }: Request) =>
      scree.judgeApplied({ table: table.id, confidence, ...axes }),
    (asked, outcome) => {
      if (asked.table !== table.value) return;
      judgement.value = outcome.ok ? { ...asked, ...outcome.value } : null;
      problem.value = outcome.ok ? null : outcome.problem;
    },
  );

  function judge() {
    problem.value = null;
    if (judgement.value?.table !== table.value) judgement.value = null;
    if (table.value)
      void run({ table: table.value, confidence: confidence.value, axes: axes.value });
  }

  watch([table, confidence, axes], judge);

  return { judgement, problem, judge, isJudging: computed(() => pending.value !== null) };
}
