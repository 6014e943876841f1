<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import { componentName } from '#shared/decompose/component-name';
import { extraNames, marksOf } from '#shared/diagnose/output/extra-names';
import { sayProblem, type Problem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import { scree } from '#renderer/app/bridge';
import { isCalledOff } from '#renderer/app/use-newest';
import { useRowPicking } from '#renderer/parts/rows/use-row-picking';
import type { Result } from '#renderer/session/result';
import { useFitSession } from '#renderer/session/use-session';
import { NUMBER_WIDTH, widthFor, type GridShape } from '#renderer/ui/grid/cell';
import GoToRow from '#renderer/ui/grid/GoToRow.vue';
import { usePagedCells, type PageLoader } from '#renderer/ui/grid/use-paged-cells';
import VirtualGrid from '#renderer/ui/grid/VirtualGrid.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import PlotMessage from '#renderer/ui/panels/PlotMessage.vue';
import CopyRows from './CopyRows.vue';
import { resultCell } from './result-cell';
import { useListedRows } from './use-listed-rows';

/** `beside` a plot, it has no room for a hint. */
const { result } = defineProps<{ result: Result; beside?: boolean }>();
const { diagnostics: exportsDiagnostics } = useFitSession().choices;
const { k, reduction, scoring } = useFitSession().components;
const { listsSelectedOnly, selected } = useFitSession().selection;
const grid = useTemplateRef('grid');
const listed = useListedRows();

const extras = computed(() =>
  extraNames(marksOf(result.analysis.withheld), exportsDiagnostics.value),
);

const shape = computed<GridShape>(() => {
  const { table, analysis } = result;
  const { labels } = analysis;
  const numberName = (at: number) =>
    at < k.value ? componentName(at) : extras.value[at - k.value];
  return {
    label: say('reduce.table'),
    rowCount: listed.value?.length ?? table.rows,
    ...(listed.value && { listed: { rows: listed.value, of: table.rows } }),
    columnCount: labels.length + k.value + extras.value.length,
    columnWidth: (column) =>
      column < labels.length ? widthFor(table.columns[labels[column]], 160) : NUMBER_WIDTH,
    heading: (column) =>
      column < labels.length
        ? { text: table.columns[labels[column]].name, numeric: false }
        : { text: numberName(column - labels.length), numeric: true },
  };
});

const size = computed(() =>
  say('grid.size', { rows: shape.value.rowCount, columns: shape.value.columnCount }),
);

const problem = shallowRef<Problem | null>(null);

const loader = computed<PageLoader<string | number | null>>(() => {
  const { id, labels, spectrum } = result.analysis;
  // Plain scores do not depend on k. With pages that are filled whatever k is, k costs nothing.
  const asked = extras.value.length > 0 ? reduction.value : scoring.value;
  const only = listed.value;
  return async function load(rows, columns) {
    const needed = columns.start + columns.count - labels.length;
    const k = Math.min(Math.max(needed, 1), spectrum.maxK);
    const question = { analysis: id, k, ...asked, columns };
    const wanted = only && [...only.subarray(rows.start, rows.start + rows.count)];
    const page = await (wanted
      ? scree.reducedRowsAt({ ...question, rows: wanted })
      : scree.reducedPage({ ...question, rows }));
    if (page.ok) return page.value.cells;
    if (load === loader.value && !isCalledOff(page.problem)) problem.value = page.problem;
    return null;
  };
});
watch(loader, () => (problem.value = null));
const { show, cellAt } = usePagedCells(loader);

const cell = (row: number, column: number) =>
  resultCell(cellAt(row, column), extras.value[column - result.analysis.labels.length - k.value]);
</script>

<template>
  <PanelCard
    :about="say('terms.reduced')"
    :title="shape.label"
    :hint="selected || beside ? '' : say('reduce.tableHint', { size })"
  >
    <template #tools>
      <label v-if="selected" class="check hint only">
        <input v-model="listsSelectedOnly" type="checkbox" />{{ say('selection.only') }}
      </label>
      <GoToRow v-if="!listed" @go="(row) => grid?.showRow(row)" />
      <CopyRows :result="result" :shape="shape" />
    </template>
    <PlotMessage v-if="problem" :text="sayProblem(problem)" />
    <VirtualGrid
      v-else
      ref="grid"
      :shape="shape"
      :cell="cell"
      :picking="useRowPicking"
      @show="show"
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
