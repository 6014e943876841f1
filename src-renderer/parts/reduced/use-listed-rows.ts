import { shallowRef, watch } from 'vue';
import { listRows } from '#shared/table/row-set';
import { wasPickedInTable } from '#renderer/parts/rows/use-row-picking';
import { listsSelectedOnly, selected } from '#renderer/session/selection';

/** The rows that a table is narrowed to, or null for all. Picking among them leaves the list be. */
export function useListedRows() {
  const list = () => (listsSelectedOnly.value && selected.value ? listRows(selected.value) : null);
  const listed = shallowRef(list());
  watch([selected, listsSelectedOnly], ([, only], [, onlyBefore]) => {
    if (only !== onlyBefore || !wasPickedInTable()) listed.value = list();
  });
  return listed;
}
