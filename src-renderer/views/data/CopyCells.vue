<script setup lang="ts">
import { computed } from 'vue';
import { say } from '../../../src-shared/messages/say';
import { MAX_PAGE_COLUMNS, MAX_PAGE_ROWS } from '../../../src-shared/questions/schemas';
import type { TableSummary } from '../../../src-shared/replies';
import { scree } from '../../bridge';
import CopyButton from '../../components/CopyButton.vue';
import { MOST_CELLS_COPIED } from '../../logic/copy';
import { notice, valueOrReport } from '../../stores/notices';

const { table } = defineProps<{ table: TableSummary }>();

const counts = computed(() => ({
  count: Math.min(table.rows, Math.ceil(MOST_CELLS_COPIED / table.columns.length)),
  total: table.rows,
  selected: 'false',
}));
const isCut = computed(() => counts.value.count < counts.value.total);

async function copied() {
  const [{ id, columns }, { count }] = [table, counts.value];
  const lines = Array.from({ length: count }, (): string[] => []);
  for (let row = 0; row < count; row += MAX_PAGE_ROWS) {
    const rows = { start: row, count: Math.min(MAX_PAGE_ROWS, count - row) };
    for (let start = 0; start < columns.length; start += MAX_PAGE_COLUMNS) {
      const page = await valueOrReport(
        scree.cellPage({ table: id, rows, columns: { start, count: MAX_PAGE_COLUMNS } }),
      );
      if (!page) return [];
      page.cells.forEach((cells, at) => lines[row + at].push(...cells));
    }
  }
  if (isCut.value)
    notice.value = { tone: 'done', title: say('tables.copyIsCut', counts.value), details: [] };
  return [columns.map(({ name }) => name), ...lines];
}
</script>

<template>
  <CopyButton
    :rows="copied"
    :table="say('data.table')"
    :title="say(isCut ? 'selection.copyFirst' : 'selection.copy', counts)"
  />
</template>
