<script setup lang="ts">
import { computed, watch } from 'vue';
import { sayProblem, type CodesOf, type Problem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import {
  TABLE_NAMES,
  tableSizes,
  tablesOnOffer,
  tablesRefusal,
  type TableName,
} from '#shared/output/result-tables';
import { CSV_STYLES } from '#shared/table/settings';
import { FORMS } from '#shared/table/write/output-forms';
import { scree } from '#renderer/app/bridge';
import { tellDone } from '#renderer/app/notices';
import { chooseCsvStyle, csvStyle } from '#renderer/app/preferences';
import { isChoosingTables } from '#renderer/app/view';
import { useSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import ModalDialog from '#renderer/ui/panels/ModalDialog.vue';
import { form, ticked } from './table-choices';

const { result } = useSession();
const { confidence, cutOff } = useSession().choices;
const { isRotated, k, reduction } = useSession().components;
const { canExport, runExport } = useSession().exporting;

const sizes = computed(() => {
  if (!result.value) return null;
  const { rows, columns } = result.value.table;
  const { labels, features, inputs, withheld, spectrum } = result.value.analysis;
  const counts = { rows, labels: labels.length, features: features.length, inputs: inputs.length };
  const hasDescriptions = inputs.some((column) => columns[column].description);
  return tableSizes({ ...counts, hasDescriptions, withheld, spectrum }, reduction.value);
});

/** Each table, with why this form cannot take it even on its own. */
const offered = computed(() => {
  const known = sizes.value;
  if (!known) return [];
  return tablesOnOffer(reduction.value).map((name) => ({
    name,
    size: known[name],
    refusal: tablesRefusal([name], form.value, known),
  }));
});

const chosenTables = computed(() =>
  offered.value
    .filter(({ name, refusal }) => !refusal && ticked.value.includes(name))
    .map(({ name }) => name),
);

const jointRefusal = computed(
  () => sizes.value && tablesRefusal(chosenTables.value, form.value, sizes.value),
);

async function exportTables() {
  const tables = chosenTables.value;
  const request = {
    ...reduction.value,
    confidence: confidence.value,
    cutOff: cutOff.value,
    tables,
    form: form.value,
    style: csvStyle.value,
  };
  const written = await runExport((analysis) => scree.exportTables({ analysis, ...request }));
  if (!written) return;
  const { fileNames, notes } = written;
  tellDone(say('tables.done', { count: tables.length, fileNames }), notes);
}

// The native menus work behind the dialog, and can take its result away.
watch(canExport, () => (isChoosingTables.value = false));

const facts = computed(() => ({
  rotated: String(isRotated.value),
  heldOut: result.value?.analysis.withheld.heldOut ?? 0,
}));

const hintOf = (name: TableName, refusal: Problem | null) =>
  refusal
    ? say(`tables.barred.${refusal.code as CodesOf<'tables.barred'>}`, refusal.params)
    : say(`tables.${name}.hint`, facts.value);

function toggle(name: TableName) {
  const others = ticked.value.filter((each) => each !== name);
  ticked.value = ticked.value.includes(name) ? others : [...others, name];
}
</script>

<template>
  <ModalDialog
    v-slot="{ close }"
    class="tables"
    :title="say('tables.title')"
    @close="isChoosingTables = false"
  >
    <form method="dialog" @submit="exportTables">
      <div class="forms" role="radiogroup" :aria-label="say('tables.form')">
        <label v-for="each in FORMS" :key="each" :class="{ chosen: each === form }">
          <input v-model="form" type="radio" name="form" :value="each" :autofocus="each === form" />
          <span class="name">{{ say(`tables.form.${each}`) }}</span>
          <span class="hint">{{ say(`tables.form.${each}.hint`) }}</span>
        </label>
      </div>

      <div role="group" aria-labelledby="tables-heading">
        <div class="heading">
          <h3 id="tables-heading" class="section-title">{{ say('tables.which', { k }) }}</h3>
          <button type="button" class="link" @click="ticked = [...TABLE_NAMES]">
            {{ say('tables.all') }}
          </button>
          <button type="button" class="link" @click="ticked = []">{{ say('tables.none') }}</button>
          <span class="hint size">{{ say('tables.sizeHeading') }}</span>
        </div>
        <label
          v-for="{ name, size, refusal } in offered"
          :key="name"
          class="table"
          :class="{ barred: refusal }"
        >
          <input
            type="checkbox"
            :checked="chosenTables.includes(name)"
            :disabled="refusal !== null"
            @change="toggle(name)"
          />
          <span class="name">{{ say(`tables.${name}`) }}</span>
          <span class="hint">{{ hintOf(name, refusal) }}</span>
          <span class="hint size">{{ say('tables.size', { ...size }) }}</span>
        </label>
      </div>

      <p v-if="jointRefusal" class="complaint" role="alert">{{ sayProblem(jointRefusal) }}</p>
      <div class="actions">
        <ChoiceField
          v-if="form === 'csv'"
          :aria-label="say('exporting.style')"
          :title="say('exporting.style')"
          :options="CSV_STYLES"
          :value="csvStyle"
          :word="(style) => say(`exporting.style.${style}`)"
          @choose="chooseCsvStyle"
        />
        <button type="button" class="button cancel" @click="close">
          {{ say('work.cancel') }}
        </button>
        <button class="button primary" :disabled="chosenTables.length === 0 || !!jointRefusal">
          {{ say('tables.export', { count: chosenTables.length }) }}
        </button>
      </div>
    </form>
  </ModalDialog>
</template>

<style scoped>
.tables {
  width: 580px;
  margin: var(--dialog-top) auto auto;
}

form {
  display: grid;
  gap: 14px;
}

label {
  display: grid;
  gap: 0 9px;
  align-items: center;
  border-radius: var(--control-radius);
  cursor: pointer;
}

.name {
  font-weight: 500;
}

.forms {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 8px;
}

.forms label {
  grid-template-columns: auto 1fr;
  padding: 8px 10px;
  border: 1px solid var(--control-line);
}

.forms .chosen {
  border-color: var(--accent);
  background: var(--accent-wash);
}

.forms .hint {
  grid-column: 2;
}

.heading {
  display: flex;
  gap: 12px;
  align-items: baseline;
  margin-bottom: 4px;
  font-size: 12px;
}

h3 {
  margin: 0;
}

.table {
  grid-template-columns: auto 160px 1fr auto;
  align-items: baseline;
  margin: 0 -6px;
  padding: 5px 6px;
}

.table input {
  align-self: center;
}

.table:hover:not(.barred) {
  background: var(--page);
}

.barred {
  color: var(--muted);
  cursor: default;
}

.size,
.cancel {
  margin-left: auto;
}

.size {
  font-variant-numeric: tabular-nums;
}

.actions {
  display: flex;
  gap: 8px;
  align-items: center;
}
</style>
