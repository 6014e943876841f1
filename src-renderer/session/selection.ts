import { computed, ref, shallowRef, watch } from 'vue';
import {
  countRows,
  hasRow,
  rowSetOf,
  rowsIn,
  unionOf,
  without,
  type RowSet,
} from '#shared/table/row-set';
import type { FitReading } from './reading';

export type Combining = 'replace' | 'add' | 'remove';

export type RowSelection = ReturnType<typeof createSelection>;

/** The rows that the user has picked. */
export function createSelection({ opened }: FitReading) {
  const state = shallowRef<{ rows: RowSet; count: number; isDrawnOnly: boolean } | null>(null);

  /** The rows that are marked in every plot and table. Null where there are none. */
  const selected = computed(() => state.value?.rows ?? null);
  const selectedCount = computed(() => state.value?.count ?? 0);
  /** Whether they were taken from a sample, so that rows between them may be missing. */
  const isDrawnOnly = computed(() => state.value?.isDrawnOnly ?? false);

  /** Whether the reduced table lists only the selected rows, while there are any. */
  const listsSelectedOnly = ref(false);

  /** The row that the Compare view rebuilds. With null, the choice is left to the view. */
  const comparedRow = shallowRef<number | null>(null);

  let pickedInTable: RowSet | null = null;

  const isSelected = (row: number): boolean =>
    selected.value !== null && hasRow(selected.value, row);

  function selectSet(set: RowSet, how: Combining = 'replace', fromSample = false) {
    const earlier = how === 'replace' ? null : state.value;
    if (how === 'remove' && !earlier) return;
    const rows = earlier ? (how === 'add' ? unionOf : without)(earlier.rows, set) : set;
    const count = countRows(rows);
    state.value =
      count > 0 ? { rows, count, isDrawnOnly: fromSample || !!earlier?.isDrawnOnly } : null;
  }

  function selectRows(rows: Iterable<number>, how: Combining = 'replace', fromSample = false) {
    selectSet(rowSetOf(rows, opened.value?.table.rows ?? 0), how, fromSample);
  }

  function toggleRow(row: number) {
    selectRows([row], isSelected(row) ? 'remove' : 'add');
  }

  function clearSelection() {
    state.value = null;
  }

  watch(selected, (rows) => {
    listsSelectedOnly.value &&= rows !== null;
    if (rows && !hasRow(rows, comparedRow.value ?? -1)) [comparedRow.value] = rowsIn(rows);
  });
  // Another reading may move the rows, and then their positions would name other rows.
  watch(
    () => opened.value?.table,
    () => (state.value = comparedRow.value = null),
    { flush: 'sync' },
  );

  return {
    ...{ selected, selectedCount, isDrawnOnly, listsSelectedOnly, comparedRow },
    ...{ isSelected, selectSet, selectRows, toggleRow, clearSelection },
    notePickedInTable: () => void (pickedInTable = selected.value),
    /** A table in which the selection was made must not move under the pointer. */
    wasPickedInTable: () => selected.value !== null && selected.value === pickedInTable,
  };
}
