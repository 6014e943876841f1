import { ref, watch } from 'vue';
import { say } from '#shared/messages/say';
import { hasRow, type RowSet } from '#shared/table/row-set';
import { leftOut } from '#renderer/session/fit';
import {
  clearSelection,
  isSelected,
  selected,
  selectRows,
  toggleRow,
} from '#renderer/session/selection';
import { stepByKey } from '#renderer/ui/controls/step-by-key';
import type { GridShape } from '#renderer/ui/grid/cell';
import type { Stretch } from '#renderer/ui/grid/use-scroll-axis';

type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>;

let lastPicked: RowSet | null = null;

/** Whether the selection was made in a table, which then must not move under the pointer. */
export const wasPickedInTable = (): boolean =>
  selected.value !== null && selected.value === lastPicked;

/** Selects a grid's rows as a file manager does. Until a row is picked, the keys only scroll. */
export function useRowPicking(
  shape: () => GridShape,
  rows: { visible: Stretch; reveal: (position: number, margin?: number) => void },
) {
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
    lastPicked = selected.value;
  }

  function pick(position: number, { shiftKey, ctrlKey, metaKey }: Modifiers) {
    const keeps = ctrlKey || metaKey;
    const isRange = shiftKey && cursor.value !== null;
    if (!isRange) anchor = position;
    cursor.value = position;
    if (isRange || !keeps) return selectBetween(anchor, position, keeps);
    toggleRow(rowAt(position));
    lastPicked = selected.value;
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

  return { rowAt, onClick: pick, onKey, attributesOf };
}
