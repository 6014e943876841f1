<script setup lang="ts">
import { computed } from 'vue';
import { formatShare } from '#shared/charts/format';
import { say } from '#shared/messages/say';
import { MAX_PAGE_COLUMNS } from '#shared/protocol/parts/schemas';
import { scree } from '#renderer/app/bridge';
import { valueOrReport } from '#renderer/app/notices';
import { useMeaning } from '#renderer/features/explore/common/meaning';
import type { Result } from '#renderer/session/result';
import { useSession } from '#renderer/session/use-session';
import CopyButton from '#renderer/ui/controls/CopyButton.vue';
import { namesInCells, type Cell, type GridShape } from '#renderer/ui/grid/cell';
import { usePagedCells } from '#renderer/ui/grid/use-paged-cells';
import { indexesOf, stretchesOf, type Stretch } from '#renderer/ui/grid/use-scroll-axis';
import VirtualGrid from '#renderer/ui/grid/VirtualGrid.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';

const { result } = defineProps<{ result: Result }>();
const { k, componentCount, nameOf, titles } = useSession().components;
const { component, featureNames, isSeries, weighing } = useMeaning();

const columns = computed(() => [
  ...(titles.value.componentNames.length > 0 ? (['name'] as const) : []),
  ...(['share', 'positive', 'negative'] as const),
]);
const NAMES_WIDTH = 260;
const WIDTHS = { name: 150, share: 64, positive: NAMES_WIDTH, negative: NAMES_WIDTH };

const shape = computed<GridShape>(() => ({
  label: say('meaning.ends'),
  rowCount: componentCount.value,
  columnCount: columns.value.length,
  columnWidth: (column) => WIDTHS[columns.value[column]],
  heading: (column) => ({ text: say(`meaning.ends.${columns.value[column]}`), numeric: false }),
}));

/** Worded when it is drawn, so that it follows the language. */
function textOf(value: number | string[]): string {
  if (typeof value === 'number') return formatShare(value);
  return value.length > 0 ? say('meaning.ends.names', { names: value }) : say('meaning.ends.none');
}

const load = computed(() => {
  const [asked, count] = [
    { analysis: result.analysis.id, ...weighing.value, isSeries: isSeries.value },
    componentCount.value,
  ];
  return async (rows: Stretch) => {
    const components = indexesOf(rows).filter((each) => each < count);
    if (components.length === 0) return null;
    const ends = await valueOrReport(scree.componentEnds({ ...asked, components }));
    return ends && ends.map((each) => [each.share, each.positive, each.negative]);
  };
});

/** The components that are kept. */
async function copied() {
  const [loadPage, rows] = [load.value, [] as string[][]];
  for (const stretch of stretchesOf(k.value, MAX_PAGE_COLUMNS)) {
    const page = await loadPage(stretch);
    if (!page) return [];
    rows.push(...page.map((row) => row.map(textOf)));
  }
  return [
    [
      say('meaning.componentAxis'),
      ...columns.value.slice(-3).map((column) => say(`meaning.ends.${column}`)),
    ],
    ...rows.map((row, at) => [nameOf(at), ...row]),
  ];
}

const { show, cellAt } = usePagedCells(load);

const short = computed(() => namesInCells(featureNames.value, NAMES_WIDTH));

function cell(row: number, column: number): Cell | undefined {
  if (columns.value[column] === 'name') return { text: titles.value.componentNames.at(row) ?? '' };
  const value = cellAt(row, column - columns.value.indexOf('share'));
  if (value === undefined) return undefined;
  const text = textOf(typeof value === 'number' ? value : value.map(short.value));
  return { text, title: textOf(value), look: row < k.value ? undefined : 'muted' };
}
</script>

<template>
  <PanelCard :about="say('terms.loadings')" :title="shape.label" :hint="say('meaning.endsHint')">
    <template #tools><CopyButton :rows="copied" :table="shape.label" /></template>
    <VirtualGrid
      :shape="shape"
      :cell="cell"
      :corner="say('reduce.componentPrefix')"
      :chosen-row="component"
      @show="show"
      @choose="(row) => (component = row)"
    />
  </PanelCard>
</template>
