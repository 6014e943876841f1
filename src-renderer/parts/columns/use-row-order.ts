import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import type { Condition } from '#shared/prepare/condition';
import { createAnswer, type Question, type Subject } from '#renderer/session/answer';
import { useSession } from '#renderer/session/use-session';
import type { Sorting } from '#renderer/ui/grid/cell';

export type SortKey = NonNullable<Question<'rowOrder'>['by']>;

export type RowOrder = ReturnType<typeof useRowOrder>;

/** How one grid is sorted and filtered. It is no part of the setup, so no export can depend on it. */
export function useRowOrder(result: ComputedRef<Subject | null>) {
  const { scoring, k, reduction } = useSession().components;
  const where = shallowRef<Condition[]>([]);
  const chosen = shallowRef<{ by: SortKey; isDescending: boolean } | null>(null);
  const sort = computed(() => {
    const by = chosen.value?.by;
    if (by && 'ranking' in by && !reduction.value.composite) return null;
    return by && 'component' in by && by.component >= k.value ? null : chosen.value;
  });
  const isInUse = computed(() => sort.value !== null || where.value.length > 0);

  function reset() {
    [where.value, chosen.value] = [[], null];
  }

  watch(() => result.value?.table, reset, { flush: 'sync' });

  const { answered, problem, isPending } = createAnswer(result, 'rowOrder', () => {
    if (!isInUse.value) return null;
    const { by = null, isDescending = false } = sort.value ?? {};
    const asked = { where: where.value, by, isDescending };
    if (!by || 'column' in by) return { scores: 'centred' as const, namings: [], ...asked };
    return { ...scoring.value, ...('ranking' in by && { k: k.value }), ...asked };
  });

  function sortingOf(by: SortKey): Sorting {
    if (!sort.value || JSON.stringify(sort.value.by) !== JSON.stringify(by)) return 'none';
    return sort.value.isDescending ? 'descending' : 'ascending';
  }

  return {
    ...{ where, isInUse, isPending, problem, reset, sortingOf },
    /** The row at each position, or null for all in the file's order. */
    rows: computed(() => answered.value?.value ?? null),
    /** Upwards, then downwards, then in the file's order. */
    sortBy(by: SortKey) {
      const now = sortingOf(by);
      chosen.value = now === 'descending' ? null : { by, isDescending: now === 'ascending' };
    },
  };
}

/** The engine takes rows in the file's order. This asks so, and gives the lines in the wanted one. */
export async function inOrderOf<Line>(
  rows: Uint32Array,
  load: (ascending: number[]) => Promise<Line[] | null>,
): Promise<Line[] | null> {
  const ascending = [...rows.slice().sort()];
  const lines = await load(ascending);
  return lines && Array.from(rows, (row) => lines[ascending.indexOf(row)]);
}
