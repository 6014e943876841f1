<script setup lang="ts">
import { computed, useTemplateRef, watch, watchEffect } from 'vue';
import { formatCount } from '#shared/charts/format';
import { say } from '#shared/messages/say';
import { stepByKey } from '#renderer/ui/controls/step-by-key';
import { namesInCells, type Cell, type GridShape, type RowPicking, type Sorting } from './cell';
import SortButton from './SortButton.vue';
import { ROW_HEIGHT, useGridScroll } from './use-grid-scroll';
import { indexesOf, type Stretch } from './use-scroll-axis';

const {
  shape,
  corner = undefined,
  chosenRow = null,
  picking = undefined,
  cornerSort,
} = defineProps<{
  shape: GridShape;
  /** Undefined while the cell is on its way. */
  cell: (row: number, column: number) => Cell | undefined;
  corner?: string;
  /** With a chosen row, clicks and arrow keys choose another. */
  chosenRow?: number | null;
  picking?: RowPicking;
  cornerSort?: Sorting;
}>();
const emit = defineEmits<{
  show: [rows: Stretch, columns: Stretch];
  choose: [row: number];
  /** Null stands for the corner. */
  sort: [column: number | null];
}>();

const frozen = computed(() => ({
  width:
    Math.max(formatCount(shape.listed?.of ?? shape.rowCount).length, cornerSort ? 5 : 3) * 7.5 + 16,
  height: shape.columnCount > 0 && shape.heading(0).detail ? 42 : 28,
}));
const { size, rows, columns } = useGridScroll(useTemplateRef('scroller'), () => shape, frozen);

const headings = computed(() => {
  const shown = indexesOf(columns.visible).map((column) => ({ column, ...shape.heading(column) }));
  const names = shown.map(({ text }) => text);
  return shown.map((heading) => {
    const width = columns.sizeOf(heading.column);
    const text = namesInCells(names, width)(heading.text);
    return { ...heading, style: { width: px(width) }, text, title: heading.title ?? heading.text };
  });
});
const isChoosing = computed(() => chosenRow !== null);

const picker = picking?.(() => shape, rows);

const px = (length: number) => `${length}px`;
const extent = computed(() => ({
  width: px(frozen.value.width + columns.elementSize),
  height: px(frozen.value.height + rows.elementSize),
}));
const measures = computed(() => ({
  width: px(size.width),
  height: px(size.height),
  '--gutter-width': px(frozen.value.width),
  '--head-height': px(frozen.value.height),
  '--row-height': px(ROW_HEIGHT),
  '--column-overhang': px(-columns.overhang),
  '--row-overhang': px(-rows.overhang),
}));

watchEffect(() => emit('show', rows.visible, columns.visible));
watch([() => chosenRow, () => size.height], () => {
  if (chosenRow !== null) rows.reveal(chosenRow, 1);
});

/** Tab leaves the headings here, or it would have to go through every column of a wide table. */
const isAtEdge = (column: number) =>
  column === headings.value.at(-1)?.column && column < shape.columnCount - 1;

function onClick(row: number, event: MouseEvent) {
  if (picker) picker.onClick(row, event);
  else emit('choose', row);
}

function onKey(event: KeyboardEvent) {
  if (event.target === event.currentTarget) picker?.onKey(event);
  if (chosenRow === null) return;
  const row = stepByKey(event.key, chosenRow + 1, shape.rowCount, 'list');
  if (row === null) return;
  event.preventDefault();
  emit('choose', row - 1);
}

defineExpose({ showRow: rows.moveTo, showColumn: columns.reveal });
</script>

<template>
  <div
    ref="scroller"
    class="scroller"
    :class="{ choosing: isChoosing, selectable: picker }"
    tabindex="0"
    :role="isChoosing ? 'grid' : 'table'"
    :aria-label="shape.label"
    :aria-description="picker ? say('selection.keys') : undefined"
    :aria-rowcount="shape.rowCount + 1"
    :aria-colcount="shape.columnCount + 1"
    @keydown.capture="onKey"
  >
    <div class="extent" :style="extent">
      <div class="view" :style="measures">
        <div class="row head" role="row" aria-rowindex="1">
          <div class="gutter" role="columnheader" :aria-sort="cornerSort">
            <SortButton
              v-if="cornerSort"
              :text="corner ?? say('grid.row')"
              :sort="cornerSort"
              @click="emit('sort', null)"
            />
            <template v-else>{{ corner ?? say('grid.row') }}</template>
          </div>
          <div
            v-for="{ column, style, text, detail, numeric, highlighted, sort, title } in headings"
            :key="column"
            :style="style"
            class="cell"
            :class="{ numeric, highlighted }"
            role="columnheader"
            :aria-colindex="column + 2"
            :aria-sort="sort"
            :title="title"
          >
            <SortButton
              v-if="sort"
              :text="text"
              :sort="sort"
              :tabindex="isAtEdge(column) ? -1 : 0"
              @keyup.tab="columns.reveal(column)"
              @click="emit('sort', column)"
            />
            <div v-else class="one-line">{{ text }}</div>
            <div v-if="detail" class="detail">{{ detail }}</div>
          </div>
        </div>
        <div
          v-for="row in indexesOf(rows.visible)"
          :key="row"
          class="row body"
          role="row"
          :aria-rowindex="row + 2"
          :aria-selected="isChoosing ? row === chosenRow : undefined"
          v-bind="picker?.attributesOf(row)"
          @mousedown.shift="picker && $event.preventDefault()"
          @click="onClick(row, $event)"
        >
          <div class="gutter" role="rowheader">
            {{ formatCount((shape.listed?.rows[row] ?? row) + 1) }}
          </div>
          <div
            v-for="{ column, style, numeric, content } in headings.map((heading) => ({
              ...heading,
              content: cell(row, heading.column),
            }))"
            :key="column"
            :style="style"
            class="cell one-line"
            :class="[content?.look, { numeric }]"
            :role="isChoosing ? 'gridcell' : 'cell'"
            :aria-colindex="column + 2"
            :title="content?.title ?? content?.text"
          >
            {{ content?.text }}
          </div>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  flex: 1 1 0;
  min-height: 0;
  overflow: auto;
  overflow-anchor: none;
  font-size: 12.5px;
  /* Its size must come from outside, or measuring the view would feed back into it. */
  contain: strict;
}

.extent {
  min-width: 100%;
  min-height: 100%;
}

.view {
  position: sticky;
  top: 0;
  left: 0;
  max-width: 100%;
  overflow: clip;
}

.row {
  display: flex;
  height: var(--row-height);
  border-bottom: 1px solid var(--gridline);
  background: var(--surface);
  line-height: calc(var(--row-height) - 1px);
}

.body {
  transform: translateY(var(--row-overhang));
  font-variant-numeric: tabular-nums;
}

.head {
  position: relative;
  z-index: 1;
  height: var(--head-height);
  border-color: var(--control-line);
  font-size: 12px;
  font-weight: 600;
}

.gutter {
  z-index: 1;
  flex: 0 0 var(--gutter-width);
  margin-right: var(--column-overhang);
  padding-right: 10px;
  background: inherit;
  color: var(--muted);
  font-size: 11.5px;
  text-align: right;
}

.cell {
  flex: none;
  min-width: 0;
  padding: 0 6px;
}

.detail {
  margin-top: -4px;
  color: var(--muted);
  font-size: 11px;
  font-weight: 400;
  line-height: 16px;
}

.cell:not(.numeric) {
  --justify: flex-start;
}

.numeric {
  text-align: right;
}

.muted {
  color: var(--muted);
}

.missing {
  background: var(--warning-wash);
  color: var(--warning);
  font-style: italic;
}

.highlighted {
  background: var(--accent-wash);
}

.choosing .body {
  cursor: pointer;
}

.choosing .body:hover {
  background: var(--page);
}

.choosing .body[aria-selected='true'] {
  background: var(--accent-wash);
  color: var(--accent);
  font-weight: 600;
}

.selectable .body[aria-selected='true'] {
  background: var(--accent-wash);
}

.selectable .body[aria-selected='true'] .gutter {
  box-shadow: inset 3px 0 var(--accent);
  color: var(--accent);
  font-weight: 600;
}

.selectable:focus-visible .cursor .gutter {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}

.left-out .gutter {
  text-decoration: line-through;
}
</style>
