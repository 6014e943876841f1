import { computed } from 'vue';
import type { Remedy } from '#shared/table/note';
import { isCodingWords } from '#renderer/app/coding-words';
import { view } from '#renderer/app/view';
import type { Fit } from './fit';
import type { FitReading } from './reading';

/** What there is to say about the reading and the fit, and how each guess is undone. */
export function createNotes(
  { table, changeReading }: FitReading,
  { result, changePreparation, setRole }: Fit,
) {
  /** Notes name columns by index, so both kinds must come from one table. */
  const notedTable = computed(() => result.value?.table ?? table.value);

  const notes = computed(() => [
    ...(notedTable.value?.notes ?? []),
    ...(result.value?.analysis.notes ?? []),
  ]);

  function applyRemedy(remedy: Remedy) {
    if ('reading' in remedy) changeReading(remedy.reading);
    else if ('preparation' in remedy) changePreparation(remedy.preparation);
    else if ('opens' in remedy) [view.value, isCodingWords.value] = ['data', true];
    else if (notedTable.value) {
      const { columns } = notedTable.value;
      setRole(
        remedy.columns.map((index) => columns[index]),
        remedy.role,
      );
    }
  }

  return { notes, applyRemedy };
}
