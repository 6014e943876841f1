<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { componentName } from '#shared/decompose/component-name';
import { firstComponents } from '#shared/decompose/project';
import { extraNames } from '#shared/diagnose/output/extra-names';
import { say } from '#shared/messages/say';
import { EXPORT_KINDS, type ExportKind } from '#shared/table/settings';
import { scree } from '#renderer/app/bridge';
import { valueOrReport } from '#renderer/app/notices';
import { resultCell } from '#renderer/parts/reduced/result-cell';
import { aboutNewRows, type Applied, type NamedModel } from '#renderer/session/apply-session';
import { useApplySession } from '#renderer/session/use-session';
import { NUMBER_WIDTH, widthFor, type GridShape } from '#renderer/ui/grid/cell';
import CopyGrid from '#renderer/ui/grid/CopyGrid.vue';
import GoToRow from '#renderer/ui/grid/GoToRow.vue';
import { usePagedCells, type PageLoader } from '#renderer/ui/grid/use-paged-cells';
import VirtualGrid from '#renderer/ui/grid/VirtualGrid.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';

const { applied, model } = defineProps<{ applied: Applied; model: NamedModel }>();
const { holdsScores, diagnostics } = useApplySession();
const grid = useTemplateRef('grid');

const chosenKind = ref<ExportKind>('reduced');
const kind = computed(() => (holdsScores.value ? 'rebuilt' : chosenKind.value));

const labels = computed(() => applied.analysis.labels.map((label) => applied.table.columns[label]));
const valueNames = computed(() =>
  kind.value === 'reduced' ? firstComponents(model.k).map(componentName) : model.rebuiltNames,
);
const extras = computed(() => extraNames([], diagnostics.value !== null));

const shape = computed<GridShape>(() => {
  const numbers = [...valueNames.value, ...extras.value].map((name) => ({
    name,
    characters: name.length,
  }));
  const columns = [...labels.value, ...numbers];
  return {
    label: say(`apply.table.${kind.value}`),
    rowCount: applied.table.rows,
    columnCount: columns.length,
    columnWidth: (column) =>
      Math.max(widthFor(columns[column], 160), column < labels.value.length ? 0 : NUMBER_WIDTH),
    heading: (column) => ({ text: columns[column].name, numeric: column >= labels.value.length }),
  };
});

const size = computed(() =>
  say('grid.size', { rows: shape.value.rowCount, columns: shape.value.columnCount }),
);

const loader = computed<PageLoader<string | number | null>>(() => {
  const asked = { ...aboutNewRows(applied), kind: kind.value, diagnostics: diagnostics.value };
  return async (rows, columns) =>
    (await valueOrReport(scree.reducedPage({ ...asked, rows, columns })))?.cells ?? null;
});
const { show, cellAt } = usePagedCells(loader);

const cell = (row: number, column: number) =>
  resultCell(
    cellAt(row, column),
    extras.value[column - labels.value.length - valueNames.value.length],
  );

const chosenRow = ref<number | null>(null);
watch(
  () => applied,
  () => (chosenRow.value = null),
);
defineExpose({ chooseRow: (row: number) => (chosenRow.value = row) });
</script>

<template>
  <PanelCard :title="shape.label" :hint="say('reduce.tableHint', { size })">
    <template #tools>
      <div v-if="!holdsScores" class="segments" role="group" :aria-label="say('apply.tables')">
        <button
          v-for="each in EXPORT_KINDS"
          :key="each"
          :aria-pressed="each === kind"
          @click="chosenKind = each"
        >
          {{ say(`apply.kind.${each}`) }}
        </button>
      </div>
      <GoToRow @go="(row) => grid?.showRow(row)" />
      <CopyGrid :shape="shape" :load="loader" />
    </template>
    <VirtualGrid
      ref="grid"
      :shape="shape"
      :cell="cell"
      :chosen-row="chosenRow"
      @show="show"
      @choose="(row) => (chosenRow = chosenRow === null ? null : row)"
    />
  </PanelCard>
</template>

<style scoped>
.segments {
  flex: none;
  align-self: center;
  font-size: 12px;
}

.segments > button {
  height: 24px;
}
</style>
