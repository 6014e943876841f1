import { shallowRef, watch } from 'vue';
import { listRows } from '#shared/table/row-set';
import { useFitSession } from '#renderer/session/use-session';

/** The rows that a table is narrowed to, or null for all. Picking among them leaves the list be. */
export function useListedRows() {
  const { selected, listsSelectedOnly, wasPickedInTable } = useFitSession().selection;
  const list = () => (listsSelectedOnly.value && selected.value ? listRows(selected.value) : null);
  const listed = shallowRef(list());
  watch([selected, listsSelectedOnly], ([, only], [, onlyBefore]) => {
    if (only !== onlyBefore || !wasPickedInTable()) listed.value = list();
  });
  return listed;
}
