<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import { MAX_PAGE_COLUMNS } from '#shared/protocol/parts/schemas';
import { MOST_SCATTERED_ROWS } from '#shared/protocol/questions/rows';
import { listRows } from '#shared/table/row-set';
import { scree } from '#renderer/bridge';
import CopyButton from '#renderer/components/CopyButton.vue';
import type { GridShape } from '#renderer/grid/cell';
import { MOST_CELLS_COPIED } from '#renderer/logic/copy';
import { indexesOf } from '#renderer/logic/use-scroll-axis';
import type { Result } from '#renderer/stores/analysis';
import { tellDone, valueOrReport } from '#renderer/stores/notices';
import { reduction } from '#renderer/stores/reduction';
import { selected, selectedCount } from '#renderer/stores/selection';

const { result, shape } = defineProps<{ result: Result; shape: GridShape }>();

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
