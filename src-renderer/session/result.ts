import type { ComputedRef } from 'vue';
import type { AnalysisSummary, TableSummary } from '#shared/protocol/parts/replies';

/** A table and its components, whether they were fitted to it or come from a model. */
export interface Result {
  table: TableSummary;
  analysis: AnalysisSummary;
}

/** The result on screen. */
export interface Shown {
  result: ComputedRef<Result | null>;
  /** Whether it is about to be replaced. */
  isStale: ComputedRef<boolean>;
}
