<script setup lang="ts">
import { nextTick, ref, useTemplateRef, watch } from 'vue';
import { say } from '#shared/messages/say';
import { conditionText, RELATIONS, type Condition } from '#shared/prepare/condition';
import type { ColumnSummary } from '#shared/table/column';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import { MOST_LISTED, useNameSearch } from './use-name-search';

const SIGNS = { '=': '=', '!=': '≠', '<': '<', '<=': '≤', '>': '>', '>=': '≥' };

const { columns, isOpen } = defineProps<{ columns: ColumnSummary[]; isOpen?: boolean }>();
const conditions = defineModel<Condition[]>({ required: true });
const emit = defineEmits<{ cancel: [] }>();

const { search, listed } = useNameSearch(() => columns.map(({ name }) => name));
const form = useTemplateRef('form');
const adder = useTemplateRef('adder');
/** The condition that is being written, and the one that it replaces. */
const draft = ref<(Condition & { replaces?: Condition }) | null>(null);

async function edit(replaces?: Condition) {
  search.value = '';
  // Rows are mostly chosen by a label, such as a date or a group.
  const { name } = columns.find(({ role }) => role === 'label') ?? columns[0];
  draft.value = { column: name, relation: '=', value: '', ...replaces, replaces };
  await nextTick();
  form.value?.querySelector<HTMLElement>('.field')?.focus();
}

async function closeForm() {
  draft.value = null;
  await nextTick();
  adder.value?.focus();
}

function cancel() {
  void closeForm();
  emit('cancel');
}

function submit() {
  if (!draft.value) return;
  const { column, relation, value, replaces } = draft.value;
  const replaced = replaces && conditionText(replaces);
  const others = conditions.value.filter((each) => conditionText(each) !== replaced);
  conditions.value = [...others, { column, relation, value: value.trim() }];
  void closeForm();
}

if (isOpen) void edit();

watch(search, (typed) => {
  if (typed && draft.value) draft.value.column = listed.value.at(0) ?? draft.value.column;
});
</script>

<template>
  <ul v-if="conditions.length > 0" :aria-label="say('prepare.conditions')">
    <li v-for="(each, at) in conditions" :key="at">
      <button class="text" :title="say('prepare.condition.edit')" @click="edit(each)">
        {{ each.column }} {{ SIGNS[each.relation] }} {{ each.value || say('figure.scores.blank') }}
      </button>
      <button
        class="icon-button"
        :aria-label="say('prepare.condition.remove', { condition: conditionText(each) })"
        @click="conditions = conditions.filter((other) => other !== each)"
      >
        <AppIcon name="close" />
      </button>
    </li>
  </ul>
  <form v-if="draft" ref="form" @submit.prevent="submit" @keydown.esc.stop.prevent="cancel">
    <input
      v-if="columns.length > MOST_LISTED"
      v-model="search"
      class="field across"
      type="search"
      :placeholder="say('prepare.find')"
      :aria-label="say('prepare.find')"
    />
    <select v-model="draft.column" class="field across" :aria-label="say('prepare.column')">
      <option v-for="name in new Set([...listed, draft.column])" :key="name" :value="name">
        {{ name }}
      </option>
    </select>
    <select v-model="draft.relation" class="field" :aria-label="say('prepare.condition.relation')">
      <option v-for="each in RELATIONS" :key="each" :value="each">{{ SIGNS[each] }}</option>
    </select>
    <input
      v-model="draft.value"
      class="field"
      :placeholder="say('prepare.condition.example')"
      :aria-label="say('prepare.condition.value')"
    />
    <div class="across ends">
      <button class="link" type="button" @click="cancel">{{ say('work.cancel') }}</button>
      <button class="button primary">{{ say('prepare.condition.use') }}</button>
    </div>
  </form>
  <button v-else ref="adder" class="link" @click="edit()">
    {{ say('prepare.condition.add') }}
  </button>
</template>

<style scoped>
ul,
form {
  display: grid;
  gap: 4px;
}

li {
  display: flex;
  align-items: center;
  padding: 2px 2px 2px 10px;
  border-radius: 8px;
  background: var(--page);
}

.text {
  flex: 1;
  text-align: left;
  overflow-wrap: anywhere;
}

form {
  grid-template-columns: 52px minmax(0, 1fr);
}

.ends {
  display: flex;
  gap: 14px;
  justify-content: end;
}

.button {
  height: 28px;
}
</style>
