import { shallowRef, watch } from 'vue';
import { hasRow, rowsIn } from '../../src-shared/row-set';
import { selected } from './selection';
import { opened } from './table';

// What every column of the Compare view looks at. Null leaves the choice to the view.
/** A column index, which outlasts a change of features. */
export const comparedColumn = shallowRef<number | null>(null);
export const comparedRow = shallowRef<number | null>(null);

watch(selected, (rows) => {
  if (rows && !hasRow(rows, comparedRow.value ?? -1)) [comparedRow.value] = rowsIn(rows);
});

watch(
  () => opened.value?.table,
  () => (comparedColumn.value = comparedRow.value = null),
  { flush: 'sync' },
);
