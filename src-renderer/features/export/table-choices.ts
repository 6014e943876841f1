// What the dialog of tables remembers for the next time.
import { ref } from 'vue';
import { TABLE_NAMES, type TableName } from '#shared/output/result-tables';
import type { Form } from '#shared/table/write/output-forms';

export const form = ref<Form>('xlsx');
/** A tick outlasts a form that cannot take its table. */
export const ticked = ref<TableName[]>([...TABLE_NAMES]);
