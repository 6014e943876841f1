<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { formatCount } from '#shared/charts/format';
import { joinSentences, say } from '#shared/messages/say';
import type { ColumnSummary } from '#shared/table/column';
import { limitIn } from '#shared/table/parse/below-limit';
import { useSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import ModalDialog from '#renderer/ui/panels/ModalDialog.vue';
import {
  columnsReached,
  isCoded,
  likeliestColumn,
  numberOf,
  readingOf,
  wordRows,
  type WordRow,
} from './word-rows';

const HEADINGS = ['word', 'cells', 'number', 'missing'] as const;

const { columns, first } = defineProps<{ columns: ColumnSummary[]; first: string | null }>();
const { options, changeReading } = useSession().reading;

const worded = computed(() => columns.filter(({ words }) => words));
const name = ref(first ?? likeliestColumn(worded.value, options.value)?.name ?? null);
const listing = computed(() => {
  const column = worded.value.find((each) => each.name === name.value);
  return wordRows(column ?? { name: '', content: 'empty' }, worded.value, options.value);
});

const rows = ref<WordRow[]>([]);
watch(listing, () => (rows.value = listing.value.rows), { immediate: true });

const isWrong = (row: WordRow) => isCoded(row) && !Number.isFinite(numberOf(row));
const wrong = computed(() => rows.value.find(isWrong));
const reached = computed(() => columnsReached(rows.value, worded.value));
const firstOther = computed(() => rows.value.find(({ cells }) => cells === null));

/** Without a number of its own, a value below a limit follows the rule for all of them. */
function limitRuleFor({ word }: WordRow) {
  const { belowLimit } = options.value;
  return belowLimit && limitIn(word) && say(`data.belowLimit.${belowLimit}.short`);
}

function clear() {
  for (const row of rows.value) row.typed = '';
}

const apply = () => changeReading(readingOf(rows.value, options.value));
</script>

<template>
  <ModalDialog v-slot="{ close }" class="words" :title="say('words.title')">
    <form method="dialog" @submit="apply">
      <label v-if="name !== null" class="choice">
        {{ say('words.column') }}
        <ChoiceField
          autofocus
          :options="worded.map((column) => column.name)"
          :value="name"
          :word="(each) => each"
          @choose="name = $event"
        />
      </label>
      <p class="hint">
        {{
          joinSentences([
            say(listing.isProposed ? 'words.proposed' : 'words.blank'),
            listing.countedIn > 1 && say('words.countedIn', { count: listing.countedIn }),
          ])
        }}
      </p>
      <div v-if="rows.length > 0" class="list">
        <table>
          <thead>
            <tr>
              <th v-for="heading in HEADINGS" :key="heading" :class="heading" scope="col">
                {{ say(`words.${heading}`) }}
              </th>
            </tr>
          </thead>
          <tbody>
            <template v-for="row in rows" :key="row.word">
              <tr v-if="row === firstOther">
                <th class="others hint" colspan="4">{{ say('words.others') }}</th>
              </tr>
              <tr>
                <th scope="row">{{ row.word }}</th>
                <td class="cells">{{ row.cells === null ? '' : formatCount(row.cells) }}</td>
                <td class="number">
                  <input
                    v-model="row.typed"
                    class="field"
                    inputmode="decimal"
                    :placeholder="limitRuleFor(row)"
                    :disabled="row.isMissing"
                    :aria-invalid="isWrong(row)"
                    :aria-label="say('words.numberFor', { word: row.word })"
                  />
                </td>
                <td class="missing">
                  <input
                    v-model="row.isMissing"
                    type="checkbox"
                    :aria-label="say('words.missingFor', { word: row.word })"
                  />
                </td>
              </tr>
            </template>
          </tbody>
        </table>
      </div>
      <p v-if="wrong" class="complaint" role="alert">
        {{ say('words.notNumber', { typed: wrong.typed }) }}
      </p>
      <p v-else role="status" :title="reached.join(', ')">
        {{ say('words.reach', { count: reached.length, columns: reached }) }}
      </p>
      <div class="actions">
        <button type="button" class="link" :disabled="!rows.some(isCoded)" @click="clear">
          {{ say('words.clear') }}
        </button>
        <button type="button" class="button cancel" @click="close">{{ say('work.cancel') }}</button>
        <button class="button primary" :disabled="!!wrong">{{ say('words.apply') }}</button>
      </div>
    </form>
  </ModalDialog>
</template>

<style scoped>
.words {
  width: 500px;
  margin: var(--dialog-top) auto auto;
}

form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  overflow-wrap: anywhere;
}

.choice,
.actions {
  display: flex;
  gap: 8px;
  align-items: center;
  white-space: nowrap;
}

.choice > select {
  flex: 1;
  min-width: 0;
}

.list {
  max-height: 40vh;
  overflow-y: auto;
}

table {
  width: 100%;
  border-collapse: collapse;
}

th,
td {
  padding: 3px 6px;
  border-bottom: 1px solid var(--gridline);
  font-weight: 400;
  text-align: left;
}

thead th {
  color: var(--muted);
  font-size: 12px;
  white-space: nowrap;
}

.others {
  padding-top: 12px;
}

.cells,
.number,
.number > input {
  width: 72px;
  font-variant-numeric: tabular-nums;
  text-align: right;
}

.missing {
  width: 64px;
  text-align: center;
}

.missing > input {
  vertical-align: middle;
}

.cancel {
  margin-left: auto;
}
</style>
