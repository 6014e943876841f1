import { watch } from 'vue';
import { hasRow } from '#shared/table/row-set';
import { selected } from '#renderer/session/selection';
import type { GridShape } from '#renderer/ui/grid/cell';
import type { Stretch } from '#renderer/ui/grid/use-scroll-axis';
import { wasPickedInTable } from './use-row-picking';

/** Scrolls to the first selected row when a plot selects, unless one is in view already. */
export function useSelectionInView(
  shape: () => GridShape,
  rows: { visible: Stretch; moveTo: (position: number) => void },
) {
  function firstSelected({ start, count }: Stretch) {
    const [set, { listed }] = [selected.value, shape()];
    for (let at = start; set && at < start + count; at++)
      if (hasRow(set, listed?.rows[at] ?? at)) return at;
    return null;
  }

  function follow() {
    if (firstSelected(rows.visible) !== null) return;
    const first = firstSelected({ start: 0, count: shape().rowCount });
    if (first !== null) rows.moveTo(first);
  }

  watch(selected, () => wasPickedInTable() || follow());
  follow();
}
