import { computed, shallowRef, watch } from 'vue';
import { hasRow, rowsIn } from '#shared/table/row-set';
import { figureChoice } from '#renderer/session/figure-choices';
import { result } from '#renderer/session/fit';
import { opened } from '#renderer/session/reading';
import { selected } from '#renderer/session/selection';

const feature = figureChoice('comparedFeature');
const columns = computed(() => result.value?.table.columns ?? []);

// What every column of the Compare view looks at. With neither, the choice is left to the view.
/** A column index, which outlasts a change of features, or -1. */
export const comparedColumn = computed({
  get: () => columns.value.findIndex(({ name }) => name === feature.value),
  set: (column) => (feature.value = columns.value[column].name),
});
export const comparedRow = shallowRef<number | null>(null);

watch(selected, (rows) => {
  if (rows && !hasRow(rows, comparedRow.value ?? -1)) [comparedRow.value] = rowsIn(rows);
});

watch(
  () => opened.value?.table,
  () => (comparedRow.value = null),
  { flush: 'sync' },
);
