<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue';
import { isByRow } from '#shared/charts/rows/distances-figure';
import { formatShort } from '#shared/charts/rows/format-short';
import { passedText } from '#shared/charts/rows/outlier-sentences';
import {
  firstInOrder,
  WORST_FIRST,
  type Order,
  type Outlier,
} from '#shared/diagnose/outliers/outliers';
import { say } from '#shared/messages/say';
import { useNameTexts } from '#renderer/parts/rows/use-row-names';
import { useRowPicking } from '#renderer/parts/rows/use-row-picking';
import type { Answered } from '#renderer/session/answer';
import { useFitSession } from '#renderer/session/use-session';
import CopyButton from '#renderer/ui/controls/CopyButton.vue';
import type { Cell, GridShape, Heading, Sorting } from '#renderer/ui/grid/cell';
import VirtualGrid from '#renderer/ui/grid/VirtualGrid.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';
import PlotMessage from '#renderer/ui/panels/PlotMessage.vue';

interface Column extends Heading {
  width: number;
  key?: Order['key'];
  contentOf: (outlier: Outlier) => string | number;
}

const { answer } = defineProps<{ answer: Answered<'outliers'> }>();
const { selectRows } = useFitSession().selection;
const grid = useTemplateRef('grid');

const order = shallowRef(WORST_FIRST);
const outliers = computed(() => firstInOrder(answer.value.listed, order.value));
const rows = computed(() => outliers.value.map(({ row }) => row));
const names = useNameTexts(() => answer.value.listed.map(({ row }) => row));

function sortingOf(key: Order['key']): Sorting {
  if (key !== order.value.key) return 'none';
  return order.value.descending ? 'descending' : 'ascending';
}

function sortBy(key: Order['key'] = 'row') {
  const descending = key === order.value.key ? !order.value.descending : key !== 'row';
  order.value = { key, descending };
  grid.value?.showRow(0);
}

const columns = computed<Column[]>(() => {
  const numbers = (key: 't2' | 'q' | 'excess'): Column => ({
    ...{ key, text: say(`outliers.column.${key}`), numeric: true, sort: sortingOf(key), width: 72 },
    contentOf: (outlier) => outlier[key],
  });
  const { nameLabel } = answer.result.analysis;
  const passed = (outlier: Outlier) => passedText(outlier, answer.value.limits);
  return [
    ...(nameLabel === null ? [] : [nameLabel]).map((column) => ({
      ...{ text: answer.result.table.columns[column].name, numeric: false, width: 90 },
      contentOf: ({ row }: Outlier) => names.value.get(row)?.[0] ?? '',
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
  const value = columns.value[column].contentOf(outliers.value[position]);
  return { text: typeof value === 'number' ? formatShort(value) : value, title: String(value) };
}

const hint = computed(() => {
  const { training, newRows } = answer.value.tallies;
  const [count, total] = [rows.value.length, training.found + newRows.found];
  return say(count < total ? 'outliers.list.cut' : 'outliers.list.whole', { count, total });
});

const copied = () => [
  [say('grid.row'), ...columns.value.map(({ text }) => text)],
  ...outliers.value.map((each) => [each.row + 1, ...columns.value.map((c) => c.contentOf(each))]),
];
</script>

<template>
  <PanelCard :title="shape.label" :hint="rows.length > 0 ? hint : ''">
    <template v-if="rows.length > 0" #tools>
      <button class="link select" @click="selectRows(rows)">
        {{ say('outliers.list.select') }}
      </button>
      <CopyButton :table="shape.label" :rows="copied" />
    </template>
    <VirtualGrid
      v-if="rows.length > 0"
      ref="grid"
      :picking="useRowPicking"
      :shape="shape"
      :cell="cell"
      :corner-sort="sortingOf('row')"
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
