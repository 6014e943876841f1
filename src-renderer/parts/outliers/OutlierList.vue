<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue';
import { isByRow } from '#shared/charts/rows/distances-figure';
import { formatShort } from '#shared/charts/rows/format-short';
import { passedText } from '#shared/charts/rows/outlier-sentences';
import {
  outlierAt,
  placesInOrder,
  WORST_FIRST,
  type Order,
  type Outlier,
} from '#shared/diagnose/outliers/outliers';
import { say } from '#shared/messages/say';
import { MOST_TEXT_ROWS } from '#shared/protocol/questions/rows';
import { scree } from '#renderer/app/bridge';
import { tellProblem, valueOrReport } from '#renderer/app/notices';
import { useNameTexts } from '#renderer/parts/rows/use-row-names';
import { useRowPicking } from '#renderer/parts/rows/use-row-picking';
import type { Answered } from '#renderer/session/answer';
import { useSession } from '#renderer/session/use-session';
import CopyButton from '#renderer/ui/controls/CopyButton.vue';
import {
  widthFor,
  type Cell,
  type GridShape,
  type Heading,
  type Sorting,
} from '#renderer/ui/grid/cell';
import type { Stretch } from '#renderer/ui/grid/use-scroll-axis';
import VirtualGrid from '#renderer/ui/grid/VirtualGrid.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import PlotMessage from '#renderer/ui/panels/PlotMessage.vue';

const WIDEST_NAME = 100;

interface Column extends Heading {
  width: number;
  key?: Order['key'];
  contentOf: (outlier: Outlier, name: string) => string | number;
}

/** Where rows cannot be selected, the `focused` one is marked, and a click picks another. */
const { answer, focused } = defineProps<{ answer: Answered<'outliers'>; focused: number | null }>();
const emit = defineEmits<{ pick: [row: number] }>();
const { selection } = useSession();
const grid = useTemplateRef('grid');

const order = shallowRef(WORST_FIRST);
const places = computed(() => placesInOrder(answer.value.flagged, order.value));
const rows = computed(() => places.value.map((at) => answer.value.flagged.row[at]));
const outlierIn = (position: number) => outlierAt(answer.value.flagged, places.value[position]);
const marked = computed(() => {
  const position = selection || focused === null ? -1 : rows.value.indexOf(focused);
  return position < 0 ? null : position;
});

const inView = shallowRef<Stretch>({ start: 0, count: 0 });
const names = useNameTexts(() =>
  rows.value.subarray(inView.value.start, inView.value.start + inView.value.count),
);

function sortingOf(key: Order['key']): Sorting {
  if (key !== order.value.key) return 'none';
  return order.value.descending ? 'descending' : 'ascending';
}

function sortBy(key: Order['key'] = 'row') {
  const descending = key === order.value.key ? !order.value.descending : key !== 'row';
  order.value = { key, descending };
  grid.value?.showRow(0);
}

/** Room for the largest, and two decimals. */
function widthOf(values: Float64Array): number {
  const largest = values.reduce((most, value) => Math.max(most, value), 0);
  const characters = formatShort(Math.floor(largest)).length + 3;
  return Math.max(widthFor({ characters }, WIDEST_NAME), 72);
}

const columns = computed<Column[]>(() => {
  const numbers = (key: 't2' | 'q' | 'excess'): Column => ({
    ...{ key, text: say(`outliers.column.${key}`), numeric: true, sort: sortingOf(key) },
    width: widthOf(answer.value.flagged[key]),
    contentOf: (outlier) => outlier[key],
  });
  const { nameLabel } = answer.result.analysis;
  const passed = (outlier: Outlier) => passedText(outlier, answer.value.limits);
  return [
    ...(nameLabel === null ? [] : [nameLabel]).map((column) => ({
      ...{ text: answer.result.table.columns[column].name, numeric: false },
      width: widthFor(answer.result.table.columns[column], WIDEST_NAME),
      contentOf: (_: Outlier, name: string) => name,
    })),
    { text: say('outliers.column.passed'), numeric: false, width: 60, contentOf: passed },
    numbers('t2'),
    ...(isByRow(answer.value) ? [] : [numbers('q')]),
    { ...numbers('excess'), title: say('outliers.column.excess.hint') },
  ];
});

const shape = computed<GridShape>(() => ({
  label: say('outliers.list'),
  rowCount: rows.value.length,
  columnCount: columns.value.length,
  columnWidth: (column) => columns.value[column].width,
  heading: (column) => columns.value[column],
  listed: { rows: rows.value, of: answer.result.table.rows },
}));

function cell(position: number, column: number): Cell {
  const outlier = outlierIn(position);
  const value = columns.value[column].contentOf(outlier, names.value.get(outlier.row)?.[0] ?? '');
  return { text: typeof value === 'number' ? formatShort(value) : value, title: String(value) };
}

async function copied() {
  const [{ id, nameLabel }, shown] = [answer.result.analysis, columns.value];
  const outliers = Array.from(rows.value.subarray(0, MOST_TEXT_ROWS), (_, at) => outlierIn(at));
  const [count, total] = [outliers.length, rows.value.length];
  const ascending = outliers.map(({ row }) => row).sort((a, b) => a - b);
  const texts = await valueOrReport(
    scree.rowTexts({
      analysis: id,
      rows: ascending,
      columns: nameLabel === null ? [] : [nameLabel],
    }),
  );
  if (!texts) return [];
  if (count < total) tellProblem(say('selection.copyIsCut', { count, total }));
  const nameOf = new Map(ascending.map((row, at) => [row, texts[at][0]]));
  return [
    [say('grid.row'), ...shown.map(({ text }) => text)],
    ...outliers.map((each) => [
      each.row + 1,
      ...shown.map(({ contentOf }) => contentOf(each, nameOf.get(each.row) ?? '')),
    ]),
  ];
}
</script>

<template>
  <PanelCard
    :title="shape.label"
    :hint="rows.length > 0 ? say('outliers.list.whole', { count: rows.length }) : ''"
  >
    <template v-if="rows.length > 0" #tools>
      <button v-if="selection" class="link select" @click="selection.selectRows(rows)">
        {{ say('outliers.list.select') }}
      </button>
      <CopyButton :table="shape.label" :rows="copied" />
    </template>
    <VirtualGrid
      v-if="rows.length > 0"
      ref="grid"
      :picking="selection ? useRowPicking : undefined"
      :chosen-row="marked"
      :shape="shape"
      :cell="cell"
      :corner-sort="sortingOf('row')"
      @show="inView = $event"
      @choose="emit('pick', rows[$event])"
      @sort="(column) => sortBy(column === null ? 'row' : columns[column].key)"
    />
    <PlotMessage v-else :text="say('outliers.list.empty')" />
  </PanelCard>
</template>

<style scoped>
.select {
  flex: none;
  margin-left: 6px;
  font-size: 12px;
}
</style>
