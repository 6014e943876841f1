import { computed, shallowRef, watch } from 'vue';
import { MOST_SCATTERED_ROWS } from '#shared/protocol/questions/rows';
import { listRows } from '#shared/table/row-set';
import { useRowOrder } from '#renderer/parts/columns/use-row-order';
import type { Shown } from '#renderer/session/result';
import { useSession } from '#renderer/session/use-session';

/** The rows that the reduced table lists: sorted, filtered, or narrowed to the selection. */
export function useListedRows(sortable: Shown['result']) {
  const { selection } = useSession();
  const order = useRowOrder(sortable);
  const selected = computed(() => selection?.selected.value ?? null);
  const onlySelected = selection?.listsSelectedOnly ?? shallowRef(false);

  const narrow = () => (onlySelected.value && selected.value ? listRows(selected.value) : null);
  /** Picking among the selected rows leaves their list be. */
  const narrowed = shallowRef(narrow());
  watch([selected, onlySelected], ([, only], [, onlyBefore]) => {
    if (only !== onlyBefore || !selection?.wasPickedInTable()) narrowed.value = narrow();
  });

  /** Null for all of them, in the file's order. */
  const listed = computed(() => {
    const [ordered, only] = [order.rows.value, narrowed.value && new Set(narrowed.value)];
    return ordered && only ? ordered.filter((row) => only.has(row)) : (ordered ?? narrowed.value);
  });

  /** What Copy takes, where that is not the whole table. */
  const copied = computed(() => {
    if (selection && selected.value) {
      const rows = listRows(selected.value, MOST_SCATTERED_ROWS);
      return { rows, total: selection.selectedCount.value };
    }
    return listed.value && { rows: listed.value, total: listed.value.length };
  });

  return { order, selected, onlySelected, listed, copied };
}
