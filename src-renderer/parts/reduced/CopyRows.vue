<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import { MAX_PAGE_COLUMNS } from '#shared/protocol/parts/schemas';
import { MOST_SCATTERED_ROWS } from '#shared/protocol/questions/rows';
import { listRows } from '#shared/table/row-set';
import { scree } from '#renderer/app/bridge';
import { tellDone, valueOrReport } from '#renderer/app/notices';
import type { Result } from '#renderer/session/result';
import { useFitSession } from '#renderer/session/use-session';
import { MOST_CELLS_COPIED } from '#renderer/ui/controls/copy';
import CopyButton from '#renderer/ui/controls/CopyButton.vue';
import type { GridShape } from '#renderer/ui/grid/cell';
import { indexesOf } from '#renderer/ui/grid/use-scroll-axis';

const { result, shape } = defineProps<{ result: Result; shape: GridShape }>();
const { reduction } = useFitSession().components;
const { selected, selectedCount } = useFitSession().selection;

const counts = computed(() => {
  const total = selectedCount.value || result.table.rows;
  const count = Math.min(
    total,
    MOST_SCATTERED_ROWS,
    Math.ceil(MOST_CELLS_COPIED / shape.columnCount),
  );
  return { count, total, selected: String(selected.value !== null) };
});
const isCut = computed(() => counts.value.count < counts.value.total);

async function copied() {
  const { count } = counts.value;
  const rows = selected.value
    ? [...listRows(selected.value, count)]
    : indexesOf({ start: 0, count });
  const columns = indexesOf({ start: 0, count: shape.columnCount });
  const headings = [say('grid.row'), ...columns.map((column) => shape.heading(column).text)];
  const lines = rows.map((row): (string | number | null)[] => [row + 1]);
  const question = { analysis: result.analysis.id, lane: 'copy', ...reduction.value, rows };
  for (let start = 0; start < columns.length; start += MAX_PAGE_COLUMNS) {
    const page = await valueOrReport(
      scree.reducedRowsAt({ ...question, columns: { start, count: MAX_PAGE_COLUMNS } }),
    );
    if (!page) return [];
    page.cells.forEach((cells, at) => lines[at].push(...cells));
  }
  if (isCut.value) tellDone(say('selection.copyIsCut', counts.value));
  return [headings, ...lines];
}
</script>

<template>
  <CopyButton
    :rows="copied"
    :table="shape.label"
    :title="say(isCut ? 'selection.copyFirst' : 'selection.copy', counts)"
  />
</template>
