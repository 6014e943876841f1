import { computed, ref, shallowRef, watch } from 'vue';
import { countRows, hasRow, rowSetOf, unionOf, without, type RowSet } from '#shared/table/row-set';
import { opened } from './reading';

export type Combining = 'replace' | 'add' | 'remove';

const state = shallowRef<{ rows: RowSet; count: number; isDrawnOnly: boolean } | null>(null);

/** The rows that are marked in every plot and table. Null where there are none. */
export const selected = computed(() => state.value?.rows ?? null);
export const selectedCount = computed(() => state.value?.count ?? 0);
/** Whether they were taken from a sample, so that rows between them may be missing. */
export const isDrawnOnly = computed(() => state.value?.isDrawnOnly ?? false);

/** Whether the reduced table lists only the selected rows, while there are any. */
export const listsSelectedOnly = ref(false);

/** What a drag in a plot draws. */
export const outlineTool = ref<'box' | 'lasso'>('box');

export const isSelected = (row: number): boolean =>
  selected.value !== null && hasRow(selected.value, row);

export function selectSet(set: RowSet, how: Combining = 'replace', fromSample = false) {
  const earlier = how === 'replace' ? null : state.value;
  if (how === 'remove' && !earlier) return;
  const rows = earlier ? (how === 'add' ? unionOf : without)(earlier.rows, set) : set;
  const count = countRows(rows);
  state.value =
    count > 0 ? { rows, count, isDrawnOnly: fromSample || !!earlier?.isDrawnOnly } : null;
}

export function selectRows(rows: Iterable<number>, how: Combining = 'replace', fromSample = false) {
  selectSet(rowSetOf(rows, opened.value?.table.rows ?? 0), how, fromSample);
}

export function toggleRow(row: number) {
  selectRows([row], isSelected(row) ? 'remove' : 'add');
}

export function clearSelection() {
  state.value = null;
}

watch(selected, (rows) => (listsSelectedOnly.value &&= rows !== null));
// Another reading may move the rows, and then their positions would name other rows.
watch(() => opened.value?.table, clearSelection, { flush: 'sync' });
