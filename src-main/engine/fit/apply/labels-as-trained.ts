import { findColumns } from '#shared/table/columns/find-columns';
import { namesOf, type Table } from '#engine/runtime/table';

/**
 * The labels that the training table had too take its order, so that two exports can be stacked. The
 * others keep their places, as all do under a model that does not name its labels.
 */
export function labelsAsTrained(table: Table, labels: number[], trained?: string[]) {
  if (!trained) return { labels, unsharedLabels: [] };
  const names = namesOf(table, labels);
  const found = findColumns(trained, names);
  const shared = found.filter((at) => at !== undefined);
  const isShared = new Set(shared);
  let next = 0;
  return {
    labels: labels.map((label, at) => (isShared.has(at) ? labels[shared[next++]] : label)),
    unsharedLabels: [
      ...trained.filter((_, at) => found[at] === undefined),
      ...names.filter((_, at) => !isShared.has(at)),
    ],
  };
}
