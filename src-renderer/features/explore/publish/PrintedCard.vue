<script setup lang="ts">
import { computed } from 'vue';
import { cellsOf, headingCells, type PrintedTable } from '#shared/charts/printed/printed-table';
import { say } from '#shared/messages/say';
import { clipboardHtml, clipboardRows } from '#shared/report/printed-clipboard';
import CopyButton from '#renderer/ui/controls/CopyButton.vue';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';

/** In characters. Such a text keeps room for several words on a line. */
const LONG = 24;

// The slot may stand in for the text of a cell in the table's body.
const { table } = defineProps<{ table: PrintedTable }>();

const parts = computed(() =>
  [table.rows, table.footer]
    .filter((rows) => rows.length > 0)
    .map((rows) => rows.map((row) => cellsOf(table, row))),
);
</script>

<template>
  <PanelCard :title="table.title">
    <template #tools>
      <CopyButton
        :rows="() => clipboardRows(table)"
        :html="() => clipboardHtml(table)"
        :table="table.title"
        :title="say('printed.copy.hint')"
      />
    </template>
    <div class="scroller" tabindex="0" role="group" :aria-label="table.title">
      <table :aria-label="table.title">
        <thead>
          <tr>
            <th
              v-for="({ text, isNumber }, column) in headingCells(table)"
              :key="column"
              scope="col"
              :class="{ number: isNumber }"
            >
              {{ text }}
            </th>
          </tr>
        </thead>
        <tbody v-for="(rows, part) in parts" :key="part">
          <tr v-for="(cells, row) in rows" :key="row">
            <component
              :is="column === 0 ? 'th' : 'td'"
              v-for="({ text, isNumber, isStrong }, column) in cells"
              :key="column"
              :scope="column === 0 ? 'row' : undefined"
              :class="{ number: isNumber, strong: isStrong, long: text.length > LONG }"
            >
              <slot v-bind="{ row, column, text }">{{ text }}</slot>
            </component>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-if="table.note" class="hint note">{{ table.note }}</p>
  </PanelCard>
</template>

<style scoped>
.scroller {
  overflow-x: auto;
}

table {
  width: 100%;
  border-collapse: collapse;
  font-size: 12.5px;
}

thead,
tbody {
  border-block: 1px solid var(--muted);
}

/* The eye needs them to cross the blanks. */
tr + tr {
  border-top: 1px solid color-mix(in srgb, var(--line) 60%, transparent);
}

tbody > tr:hover {
  background: var(--page);
}

th,
td {
  max-width: 340px;
  padding: 2px 5px;
  font-weight: 400;
  text-align: left;
  overflow-wrap: break-word;
}

thead th {
  padding-block: 4px;
  font-weight: 600;
  vertical-align: bottom;
}

tbody + tbody th {
  white-space: nowrap;
}

.number {
  font-variant-numeric: tabular-nums;
  text-align: right;
}

.long {
  min-width: 220px;
}

.strong {
  font-weight: 700;
}

.note {
  overflow-wrap: anywhere;
}
</style>
