import { computed, type Ref } from 'vue';
import { sumOf } from '#shared/numeric/matrix';
import type { GridShape } from '#renderer/ui/grid/cell';
import { usePagedCells, type PageLoader } from '#renderer/ui/grid/use-paged-cells';
import { indexesOf, type Stretch } from '#renderer/ui/grid/use-scroll-axis';

/** Labels that take more pixels than this would push the scores out of sight. */
const ROOM_FOR_LABELS = 170;

/**
 * Shows a table that begins with labels. Where they are wide, all but the first move behind the
 * numbers. `cellAt` takes the table's own columns, which `sourceOf` gives for those on screen.
 */
export function useNumbersFirst<Value>(
  shape: Readonly<Ref<GridShape>>,
  labelCount: () => number,
  loader: Readonly<Ref<PageLoader<Value>>>,
) {
  const isMoved = computed(() => {
    const widths = Array.from({ length: labelCount() }, (_, at) => shape.value.columnWidth(at));
    return widths.length > 1 && sumOf(widths) > ROOM_FOR_LABELS;
  });

  function sourceOf(column: number): number {
    if (!isMoved.value || column === 0) return column;
    const numbers = shape.value.columnCount - labelCount();
    return column <= numbers ? column - 1 + labelCount() : column - numbers;
  }

  const shown = computed<GridShape>(() => {
    if (!isMoved.value) return shape.value;
    const { columnWidth, heading } = shape.value;
    return {
      ...shape.value,
      columnWidth: (column) => columnWidth(sourceOf(column)),
      heading: (column) => heading(sourceOf(column)),
    };
  });

  // Labels and numbers that are neighbours on screen may lie far apart in the table.
  const parts = [usePagedCells(loader), usePagedCells(loader)];
  const partOf = (source: number) => parts[Number(isMoved.value && source < labelCount())];

  function show(rows: Stretch, columns: Stretch) {
    for (const part of parts) {
      const own = indexesOf(columns)
        .map(sourceOf)
        .filter((source) => partOf(source) === part);
      part.show(rows, { start: own.at(0) ?? 0, count: own.length });
    }
  }

  const cellAt = (row: number, source: number) => partOf(source).cellAt(row, source);
  return { shown, sourceOf, show, cellAt };
}
