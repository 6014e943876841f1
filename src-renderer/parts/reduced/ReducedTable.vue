<script setup lang="ts">
import { refDebounced } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import { FINE_SPREAD, formatAmong, formatNumber } from '#shared/charts/format';
import { firstComponents } from '#shared/decompose/project';
import { sayProblem, type Outcome, type Problem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import { extraNames, marksOf, RANKING_NAMES, WHOLE_NAMES } from '#shared/output/extra-names';
import { MOST_SCATTERED_ROWS } from '#shared/protocol/questions/rows';
import { scree } from '#renderer/app/bridge';
import { valueOrReport } from '#renderer/app/notices';
import { isCalledOff } from '#renderer/app/use-newest';
import { inOrderOf, type SortKey } from '#renderer/parts/columns/use-row-order';
import { useRowPicking } from '#renderer/parts/rows/use-row-picking';
import type { Result } from '#renderer/session/result';
import { useSession } from '#renderer/session/use-session';
import { NUMBER_WIDTH, widthFor, type Cell, type GridShape } from '#renderer/ui/grid/cell';
import CopyGrid from '#renderer/ui/grid/CopyGrid.vue';
import GoToRow from '#renderer/ui/grid/GoToRow.vue';
import type { PageLoader } from '#renderer/ui/grid/use-paged-cells';
import VirtualGrid from '#renderer/ui/grid/VirtualGrid.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import PlotMessage from '#renderer/ui/panels/PlotMessage.vue';
import { useListedRows } from './use-listed-rows';
import { useNumbersFirst } from './use-numbers-first';
import FilterButton from '#renderer/parts/columns/FilterButton.vue';
import OrderBar from '#renderer/parts/columns/OrderBar.vue';

/** In characters: what a column of numbers has room for. */
const LONGEST_AS_READ = 9;
/** New columns take a frame of their own to draw, so they wait for the charts to follow k. */
const K_DELAY_MS = 60;

// The table that would be exported. The slot holds more tools.
const { result, rebuiltNames = undefined } = defineProps<{
  result: Result;
  /** Beside a plot, it has no room for a hint. */
  beside?: boolean;
  /** With these, it shows the rebuilt features in place of the scores. */
  rebuiltNames?: string[];
}>();
/** The one row that is marked, in a session that has no selection. */
const markedRow = defineModel<number | null>('markedRow', { default: null });
const { selection, components } = useSession();
const { reduction, scoring, nameOf, wantsRotation } = components;
const settledK = refDebounced(components.k, K_DELAY_MS, { maxWait: 5 * K_DELAY_MS });
const k = computed(() => Math.min(settledK.value, result.analysis.spectrum.maxK));
// Each is a flag of its own, so that a change of k alone leaves them as they are.
const [keepFeatures, diagnostics, composite] = (
  ['keepFeatures', 'diagnostics', 'composite'] as const
).map((option) => computed(() => Boolean(reduction.value[option])));
const grid = useTemplateRef('grid');

// The engine rebuilds only stretches of rows.
const { order, selected, onlySelected, listed, copied } = useListedRows(
  computed(() => (rebuiltNames ? null : result)),
);
const isFiltering = shallowRef(false);

/** The features that stand between the labels and the scores. */
const originalNames = computed(() =>
  keepFeatures.value && !rebuiltNames ? result.analysis.inputNames : [],
);
/** The table's own columns, which come first. −1 is one that new rows lack. */
const leading = computed(() => {
  const { labels, inputs } = result.analysis;
  return originalNames.value.length > 0 ? [...labels, ...inputs] : labels;
});

function sortKeyOf(column: number): SortKey | null {
  const [source, component] = [leading.value[column], column - leading.value.length];
  if (rebuiltNames || source < 0) return null;
  if (component < k.value) return component < 0 ? { column: source } : { component };
  const ranking = composite.value && RANKING_NAMES.at(component - k.value);
  return ranking ? { ranking } : null;
}

function sortBy(shownColumn: number | null) {
  const key = shownColumn !== null && sortKeyOf(sourceOf(shownColumn));
  if (key) order.sortBy(key);
}

/** The deviation of a column of scores, and undefined for any other column. */
function spreadOf(column: number): number | undefined {
  const [component, { scores }] = [column - leading.value.length, scoring.value];
  if (rebuiltNames || scores === 'uncentred' || component < 0 || component >= k.value) return;
  const isUnit = scores === 'whitened' || wantsRotation.value;
  return isUnit ? 1 : Math.sqrt(result.analysis.spectrum.eigenvalues[component]);
}

/** Scores mostly have few digits, and then more of them are seen at once. */
const numberWidth = (spread = Infinity) =>
  spread >= FINE_SPREAD && spread < 10 ? 76 : NUMBER_WIDTH;

const extras = computed(() => {
  const wanted = { diagnostics: diagnostics.value, composite: composite.value && !rebuiltNames };
  return extraNames(marksOf(result.analysis.withheld), wanted);
});
const numberNames = computed(() => [
  ...originalNames.value,
  ...(rebuiltNames ?? firstComponents(k.value).map(nameOf)),
  ...extras.value,
]);

/** The export's columns, in its order. */
const shape = computed<GridShape>(() => {
  const { table, analysis } = result;
  const labels = analysis.labels.map((label) => table.columns[label]);
  const columns = [
    ...labels,
    ...numberNames.value.map((name) => ({ name, characters: name.length })),
  ];
  return {
    label: say(rebuiltNames ? 'apply.table.rebuilt' : 'reduce.table'),
    rowCount: listed.value?.length ?? table.rows,
    ...(listed.value && { listed: { rows: listed.value, of: table.rows } }),
    columnCount: columns.length,
    columnWidth(column) {
      const least = numberWidth(spreadOf(column));
      return Math.max(widthFor(columns[column], 160), column < labels.length ? 0 : least);
    },
    heading(column) {
      const key = sortKeyOf(column);
      const sort = key ? order.sortingOf(key) : undefined;
      return { text: columns[column].name, numeric: column >= labels.length, sort };
    },
  };
});
const size = computed(() =>
  say('grid.size', { rows: shape.value.rowCount, columns: shape.value.columnCount }),
);

type Value = string | number | null;
type Page = { cells: Value[][] };

/** Asks for pages of these rows, or with null of all rows. */
function pagesOf(
  only: Uint32Array | null,
  receive: (reply: Promise<Outcome<Page>>) => Promise<Page | null>,
  lane?: string,
): PageLoader<Value> {
  const [{ id, spectrum }, before] = [result.analysis, leading.value.length];
  const kind = rebuiltNames ? 'rebuilt' : 'reduced';
  // Plain scores do not depend on k. With pages that are filled whatever k is, k costs nothing.
  const plain = { ...scoring.value, keepFeatures: originalNames.value.length > 0 };
  const asked = extras.value.length > 0 ? reduction.value : plain;
  const cellsOf = async (reply: Promise<Outcome<Page>>) => (await receive(reply))?.cells ?? null;
  return (rows, columns) => {
    const k = Math.min(Math.max(columns.start + columns.count - before, 1), spectrum.maxK);
    const question = { analysis: id, lane, k, ...asked, columns };
    if (!only) return cellsOf(scree.reducedPage({ ...question, kind, rows }));
    return inOrderOf(only.subarray(rows.start, rows.start + rows.count), (ascending) =>
      cellsOf(scree.reducedRowsAt({ ...question, rows: ascending })),
    );
  };
}

const problem = shallowRef<Problem | null>(null);
const loader = computed(() => {
  const load: PageLoader<Value> = pagesOf(listed.value, async (reply) => {
    const page = await reply;
    if (page.ok) return page.value;
    if (load === loader.value && !isCalledOff(page.problem)) problem.value = page.problem;
    return null;
  });
  return load;
});
watch(loader, () => (problem.value = null));
const { shown, sourceOf, show, cellAt } = useNumbersFirst(
  shape,
  () => leading.value.length,
  loader,
);

const hint = computed(() => {
  const moved =
    originalNames.value.length > 0 ? 'exporting.featuresMoved' : 'reduce.tableHint.moved';
  return say(shown.value === shape.value ? 'reduce.tableHint' : moved, { size: size.value });
});

const copying = computed(() => {
  const picked = copied.value;
  const load = pagesOf(picked?.rows ?? null, valueOrReport, 'copy');
  return selection || picked ? { load, numbered: { most: MOST_SCATTERED_ROWS, picked } } : { load };
});

function cell(row: number, column: number): Cell | undefined {
  const value = cellAt(row, column);
  if (value === undefined) return undefined;
  const isOwn = column < leading.value.length;
  if (value === null)
    return { text: say('reduce.gap'), title: isOwn ? '' : say('reduce.noScores'), look: 'missing' };
  const spread = spreadOf(column);
  if (spread !== undefined)
    return { text: formatAmong(Number(value), spread), title: String(value) };
  const isWhole = WHOLE_NAMES.includes(
    extras.value[column - shape.value.columnCount + extras.value.length],
  );
  const isShortEnough = isOwn && String(value).length <= LONGEST_AS_READ;
  return typeof value === 'number' && !isWhole && !isShortEnough
    ? { text: formatNumber(value), title: String(value) }
    : { text: String(value) };
}
</script>

<template>
  <PanelCard
    :about="selection ? say('terms.reduced') : undefined"
    :title="shape.label"
    :hint="selected || listed || beside ? '' : hint"
  >
    <template #tools>
      <slot />
      <label v-if="selected" class="check hint only">
        <input v-model="onlySelected" type="checkbox" />{{ say('selection.only') }}
      </label>
      <FilterButton v-if="!rebuiltNames" @click="isFiltering = true" />
      <GoToRow v-if="!listed" @go="(row) => grid?.showRow(row)" />
      <CopyGrid :shape="shape" v-bind="copying" />
    </template>
    <OrderBar v-model="isFiltering" :order="order" :table="result.table" />
    <PlotMessage v-if="problem" :text="sayProblem(problem)" />
    <VirtualGrid
      v-else
      ref="grid"
      :shape="shown"
      :cell="(row, column) => cell(row, sourceOf(column))"
      :picking="selection ? useRowPicking : undefined"
      :chosen-row="markedRow"
      :aria-busy="order.isPending.value"
      @sort="sortBy"
      @show="show"
      @choose="(row) => (markedRow = markedRow === null ? null : row)"
    />
  </PanelCard>
</template>

<style scoped>
.only {
  flex: none;
  align-self: center;
  margin-right: 4px;
}
</style>
