import { computed, ref, watch } from 'vue';
import {
  TABLE_NAMES,
  tableSizes,
  tablesRefusal,
  type TableName,
} from '#shared/diagnose/output/result-tables';
import { say } from '#shared/messages/say';
import type { Form } from '#shared/table/write/output-forms';
import { scree } from '#renderer/app/bridge';
import { tellDone } from '#renderer/app/notices';
import { canExport, csvStyle, refuseExport, runExport } from '#renderer/session/exporting';
import { result } from '#renderer/session/fit';
import { confidence, reduction } from '#renderer/session/reduction';

export const isChoosingTables = ref(false);
export const form = ref<Form>('xlsx');
/** A tick outlasts a form that cannot take its table. */
export const ticked = ref<TableName[]>([...TABLE_NAMES]);

const sizes = computed(() => {
  if (!result.value) return null;
  const { labels, features, withheld, spectrum } = result.value.analysis;
  const counts = { rows: result.value.table.rows, labels: labels.length };
  return tableSizes({ ...counts, features: features.length, withheld, spectrum }, reduction.value);
});

/** Each table, with why this form cannot take it even on its own. */
export const offered = computed(() => {
  const known = sizes.value;
  if (!known) return [];
  return TABLE_NAMES.map((name) => ({
    name,
    size: known[name],
    refusal: tablesRefusal([name], form.value, known),
  }));
});

export const chosenTables = computed(() =>
  offered.value
    .filter(({ name, refusal }) => !refusal && ticked.value.includes(name))
    .map(({ name }) => name),
);

export const jointRefusal = computed(
  () => sizes.value && tablesRefusal(chosenTables.value, form.value, sizes.value),
);

export function chooseTables() {
  if (canExport.value) isChoosingTables.value = true;
  else refuseExport();
}

export async function exportTables() {
  const tables = chosenTables.value;
  const request = {
    ...reduction.value,
    confidence: confidence.value,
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
watch(canExport, (can) => (isChoosingTables.value &&= can));
