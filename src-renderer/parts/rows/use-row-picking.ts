import { ref, watch } from 'vue';
import { say } from '#shared/messages/say';
import { hasRow } from '#shared/table/row-set';
import { useFitSession } from '#renderer/session/use-session';
import { stepByKey } from '#renderer/ui/controls/step-by-key';
import type { RowPicking } from '#renderer/ui/grid/cell';
import type { Stretch } from '#renderer/ui/grid/use-scroll-axis';

type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>;

/** Selects a grid's rows as a file manager does. Until a row is picked, the keys only scroll. */
export const useRowPicking: RowPicking = (shape, rows) => {
  const {
    selection,
    fit: { leftOut },
  } = useFitSession();
  const { selected, isSelected, selectRows, toggleRow, clearSelection } = selection;
  const cursor = ref<number | null>(null);
  let anchor = 0;
  const rowAt = (position: number) => shape().listed?.rows[position] ?? position;

  function selectBetween(from: number, to: number, adds = false) {
    const first = Math.min(from, to);
    const between = new Uint32Array(Math.abs(to - from) + 1);
    const { listed } = shape();
    selectRows(
      between.map((_, at) => listed?.rows[first + at] ?? first + at),
      adds ? 'add' : 'replace',
    );
    selection.notePickedInTable();
  }

  function pick(position: number, { shiftKey, ctrlKey, metaKey }: Modifiers) {
    const keeps = ctrlKey || metaKey;
    const isRange = shiftKey && cursor.value !== null;
    if (!isRange) anchor = position;
    cursor.value = position;
    if (isRange || !keeps) return selectBetween(anchor, position, keeps);
    toggleRow(rowAt(position));
    selection.notePickedInTable();
  }

  function onKey(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey } = event;
    const { rowCount } = shape();
    const moved = cursor.value === null ? null : stepByKey(key, cursor.value + 1, rowCount, 'list');
    if (key === 'Escape') {
      clearSelection();
    } else if (key === 'a' && (ctrlKey || metaKey)) {
      selectBetween(0, rowCount - 1);
    } else if (key === ' ' || key === 'Enter') {
      const modifiers = { shiftKey: false, ctrlKey: key === ' ', metaKey: false };
      pick(cursor.value ?? rows.visible.start, modifiers);
    } else if (moved === null) {
      return;
    } else {
      if (ctrlKey || metaKey) cursor.value = moved - 1;
      else pick(moved - 1, event);
      rows.reveal(moved - 1, 1);
    }
    event.preventDefault();
  }

  function attributesOf(position: number) {
    const isOut = leftOut.value !== null && hasRow(leftOut.value, rowAt(position));
    return {
      'aria-selected': isSelected(rowAt(position)),
      class: { cursor: position === cursor.value, 'left-out': isOut },
      title: isOut ? say('selection.isLeftOut') : undefined,
    };
  }

  watch([() => shape().listed?.rows, () => shape().rowCount], () => (cursor.value = null));

  function firstSelected({ start, count }: Stretch) {
    const [set, { listed }] = [selected.value, shape()];
    for (let at = start; set && at < start + count; at++)
      if (hasRow(set, listed?.rows[at] ?? at)) return at;
    return null;
  }

  /** Scrolls to the first selected row when a plot selects, unless one is in view already. */
  function follow() {
    if (firstSelected(rows.visible) !== null) return;
    const first = firstSelected({ start: 0, count: shape().rowCount });
    if (first !== null) rows.moveTo(first);
  }

  watch(selected, () => selection.wasPickedInTable() || follow());
  follow();

  return { onClick: pick, onKey, attributesOf };
};
