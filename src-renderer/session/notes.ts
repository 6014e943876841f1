import { computed } from 'vue';
import type { Remedy } from '#shared/table/note';
import { changePreparation, result, setRole } from './fit';
import { changeReading, table } from './reading';

/** Notes name columns by index, so both kinds must come from one table. */
const notedTable = computed(() => result.value?.table ?? table.value);

export const notes = computed(() => [
  ...(notedTable.value?.notes ?? []),
  ...(result.value?.analysis.notes ?? []),
]);

export function applyRemedy(remedy: Remedy) {
  if ('reading' in remedy) changeReading(remedy.reading);
  else if ('preparation' in remedy) changePreparation(remedy.preparation);
  else if (notedTable.value) {
    const { columns } = notedTable.value;
    setRole(
      remedy.columns.map((index) => columns[index]),
      remedy.role,
    );
  }
}

export const warningCount = computed(
  () => notes.value.filter(({ level }) => level === 'warning').length,
);
