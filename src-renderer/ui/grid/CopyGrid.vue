<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import { MAX_PAGE_COLUMNS, MAX_PAGE_ROWS } from '#shared/protocol/parts/schemas';
import type { Rows } from '#shared/table/write/clipboard-text';
import { tellDone } from '#renderer/app/notices';
import { MOST_CELLS_COPIED } from '#renderer/ui/controls/copy';
import CopyButton from '#renderer/ui/controls/CopyButton.vue';
import type { GridShape } from './cell';
import type { PageLoader } from './use-paged-cells';

/** For a grid whose cells stay in the engine. */
const props = defineProps<{ shape: GridShape; load: PageLoader<string | number | null> }>();

const counts = computed(() => ({
  count: Math.min(props.shape.rowCount, Math.ceil(MOST_CELLS_COPIED / props.shape.columnCount)),
  total: props.shape.rowCount,
  selected: 'false',
}));

async function copied(): Promise<Rows> {
  const [{ shape, load }, { count, total }] = [props, counts.value];
  const headings = Array.from({ length: shape.columnCount }, (_, at) => shape.heading(at).text);
  const lines: Rows = Array.from({ length: count }, () => []);
  for (let row = 0; row < count; row += MAX_PAGE_ROWS) {
    const rows = { start: row, count: Math.min(MAX_PAGE_ROWS, count - row) };
    for (let start = 0; start < headings.length; start += MAX_PAGE_COLUMNS) {
      const page = await load(rows, { start, count: MAX_PAGE_COLUMNS });
      if (!page) return [];
      page.forEach((cells, at) => lines[row + at].push(...cells));
    }
  }
  if (count < total) tellDone(say('tables.copyIsCut', { count, total }));
  return [headings, ...lines];
}
</script>

<template>
  <CopyButton
    :rows="copied"
    :table="shape.label"
    :title="say(counts.count < counts.total ? 'selection.copyFirst' : 'selection.copy', counts)"
  />
</template>
