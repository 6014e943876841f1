<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import { formatNumber } from '#shared/charts/format';
import { componentName } from '#shared/decompose/component-name';
import { firstComponents } from '#shared/decompose/project';
import { sayProblem, type Problem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import { extraNames, FLAG_NAMES, marksOf } from '#shared/output/extra-names';
import { MOST_SCATTERED_ROWS } from '#shared/protocol/questions/rows';
import { listRows } from '#shared/table/row-set';
import { scree } from '#renderer/app/bridge';
import { valueOrReport } from '#renderer/app/notices';
import { isCalledOff } from '#renderer/app/use-newest';
import { useRowPicking } from '#renderer/parts/rows/use-row-picking';
import type { Result } from '#renderer/session/result';
import { useSession } from '#renderer/session/use-session';
import { NUMBER_WIDTH, widthFor, type Cell, type GridShape } from '#renderer/ui/grid/cell';
import CopyGrid from '#renderer/ui/grid/CopyGrid.vue';
import GoToRow from '#renderer/ui/grid/GoToRow.vue';
import type { PageLoader } from '#renderer/ui/grid/use-paged-cells';
import type { Stretch } from '#renderer/ui/grid/use-scroll-axis';
import VirtualGrid from '#renderer/ui/grid/VirtualGrid.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import PlotMessage from '#renderer/ui/panels/PlotMessage.vue';
import { useNumbersFirst } from './use-numbers-first';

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
const { k, reduction, scoring } = components;
const grid = useTemplateRef('grid');

const selected = computed(() => selection?.selected.value ?? null);
const onlySelected = selection?.listsSelectedOnly ?? shallowRef(false);
const list = () => (onlySelected.value && selected.value ? listRows(selected.value) : null);
/** The rows that the table is narrowed to, or null for all. Picking among them leaves the list be. */
const listed = shallowRef(list());
watch([selected, onlySelected], ([, only], [, onlyBefore]) => {
  if (only !== onlyBefore || !selection?.wasPickedInTable()) listed.value = list();
});

/** Scores mostly have few digits, and then more of them are seen at once. */
const numberWidth = computed(() => {
  const isSmall = result.analysis.spectrum.eigenvalues[0] < 100;
  return isSmall && !rebuiltNames && scoring.value.scores !== 'uncentred' ? 70 : NUMBER_WIDTH;
});

const hasDiagnostics = computed(() => reduction.value.diagnostics !== null);
const extras = computed(() => extraNames(marksOf(result.analysis.withheld), hasDiagnostics.value));
const numberNames = computed(() => [
  ...(rebuiltNames ?? firstComponents(k.value).map(componentName)),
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
    columnWidth: (column) =>
      Math.max(widthFor(columns[column], 160), column < labels.length ? 0 : numberWidth.value),
    heading: (column) => ({ text: columns[column].name, numeric: column >= labels.length }),
  };
});
const size = computed(() =>
  say('grid.size', { rows: shape.value.rowCount, columns: shape.value.columnCount }),
);

/** Asks for pages of these rows, or with null of all rows. */
function pagesOf(only: ReturnType<typeof list>, lane?: string) {
  const { id, labels, spectrum } = result.analysis;
  const kind = rebuiltNames ? 'rebuilt' : 'reduced';
  // Plain scores do not depend on k. With pages that are filled whatever k is, k costs nothing.
  const asked = extras.value.length > 0 ? reduction.value : scoring.value;
  return (rows: Stretch, columns: Stretch) => {
    const k = Math.min(Math.max(columns.start + columns.count - labels.length, 1), spectrum.maxK);
    const question = { analysis: id, lane, k, ...asked, columns };
    return only
      ? scree.reducedRowsAt({
          ...question,
          rows: [...only.subarray(rows.start, rows.start + rows.count)],
        })
      : scree.reducedPage({ ...question, kind, rows });
  };
}

const problem = shallowRef<Problem | null>(null);
const loader = computed<PageLoader<string | number | null>>(() => {
  const ask = pagesOf(listed.value);
  return async function load(rows, columns) {
    const page = await ask(rows, columns);
    if (page.ok) return page.value.cells;
    if (load === loader.value && !isCalledOff(page.problem)) problem.value = page.problem;
    return null;
  };
});
watch(loader, () => (problem.value = null));
const { shown, sourceOf, show, cellAt } = useNumbersFirst(
  shape,
  () => result.analysis.labels.length,
  loader,
);

const hint = computed(() =>
  say(shown.value === shape.value ? 'reduce.tableHint' : 'reduce.tableHint.moved', {
    size: size.value,
  }),
);

const copying = computed(() => {
  const rows = selected.value && listRows(selected.value, MOST_SCATTERED_ROWS);
  const ask = pagesOf(rows, 'copy');
  const load = async (...page: [Stretch, Stretch]) =>
    (await valueOrReport(ask(...page)))?.cells ?? null;
  if (!selection) return { load };
  const picked = rows && { rows, total: selection.selectedCount.value };
  return { load, numbered: { most: MOST_SCATTERED_ROWS, picked } };
});

function cell(row: number, column: number): Cell | undefined {
  const value = cellAt(row, column);
  if (value === undefined) return undefined;
  if (value === null)
    return { text: say('reduce.gap'), title: say('reduce.noScores'), look: 'missing' };
  const isFlag = FLAG_NAMES.includes(
    extras.value[column - shape.value.columnCount + extras.value.length],
  );
  return typeof value === 'number' && !isFlag
    ? { text: formatNumber(value), title: String(value) }
    : { text: String(value) };
}
</script>

<template>
  <PanelCard
    :about="selection ? say('terms.reduced') : undefined"
    :title="shape.label"
    :hint="selected || beside ? '' : hint"
  >
    <template #tools>
      <slot />
      <label v-if="selected" class="check hint only">
        <input v-model="onlySelected" type="checkbox" />{{ say('selection.only') }}
      </label>
      <GoToRow v-if="!listed" @go="(row) => grid?.showRow(row)" />
      <CopyGrid :shape="shape" v-bind="copying" />
    </template>
    <PlotMessage v-if="problem" :text="sayProblem(problem)" />
    <VirtualGrid
      v-else
      ref="grid"
      :shape="shown"
      :cell="(row, column) => cell(row, sourceOf(column))"
      :picking="selection ? useRowPicking : undefined"
      :chosen-row="markedRow"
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
