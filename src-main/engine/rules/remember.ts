import type { Analysis } from '../fit/analyse';
import type { Work } from '../work';

type Compute<Value> = (analysis: Analysis, work: Work) => Promise<Value>;

/**
 * Computes once for each analysis. Callers share a run that is under way. One that fails is
 * forgotten, and if it was only called off, a caller that still wants the value starts another.
 */
export function remembered<Value>(compute: Compute<Value>): Compute<Value> {
  const runs = new WeakMap<Analysis, { value: Promise<Value>; signal: AbortSignal }>();
  return async function recall(analysis, work): Promise<Value> {
    work.signal.throwIfAborted();
    const run = runs.get(analysis) ?? { value: compute(analysis, work), signal: work.signal };
    runs.set(analysis, run);
    try {
      return await run.value;
    } catch (error) {
      if (runs.get(analysis) === run) runs.delete(analysis);
      if (run.signal.aborted) return recall(analysis, work);
      throw error;
    }
  };
}
