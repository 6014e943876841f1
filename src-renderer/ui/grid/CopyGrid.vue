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
import { stretchesOf } from './use-scroll-axis';

/** For a grid whose cells stay in the engine. */
const {
  shape,
  load,
  numbered = undefined,
} = defineProps<{
  shape: GridShape;
  load: PageLoader<string | number | null>;
  /** Each line starts with its row's number. With `picked`, `load` has only those rows. */
  numbered?: { most: number; picked: { rows: ArrayLike<number>; total: number } | null };
}>();

const counts = computed(() => {
  const total = numbered?.picked?.total ?? shape.rowCount;
  const most = Math.min(
    numbered?.most ?? Infinity,
    Math.ceil(MOST_CELLS_COPIED / shape.columnCount),
  );
  return { count: Math.min(total, most), total, selected: String(!!numbered?.picked) };
});

async function copied(): Promise<Rows> {
  const [loadPage, { count, total }] = [load, counts.value];
  const headings = Array.from({ length: shape.columnCount }, (_, at) => shape.heading(at).text);
  const lines: Rows = Array.from({ length: count }, (_, at) =>
    numbered ? [(numbered.picked?.rows[at] ?? at) + 1] : [],
  );
  for (const rows of stretchesOf(count, MAX_PAGE_ROWS)) {
    for (const columns of stretchesOf(headings.length, MAX_PAGE_COLUMNS)) {
      const page = await loadPage(rows, columns);
      if (!page) return [];
      page.forEach((cells, at) => lines[rows.start + at].push(...cells));
    }
  }
  if (count < total)
    tellDone(say(numbered ? 'selection.copyIsCut' : 'tables.copyIsCut', { count, total }));
  return [numbered ? [say('grid.row'), ...headings] : headings, ...lines];
}
</script>

<template>
  <CopyButton
    :rows="copied"
    :table="shape.label"
    :title="say(counts.count < counts.total ? 'selection.copyFirst' : 'selection.copy', counts)"
  />
</template>
