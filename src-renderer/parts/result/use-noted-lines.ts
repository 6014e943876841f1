import { computed } from 'vue';
import type { MessageParams } from '#shared/messages/say';
import { namedLines } from '#shared/table/named-lines';
import { useFitSession } from '#renderer/session/use-session';

/** The lines that warnings and problems name, as far as they can be shown. */
export function useNotedLines() {
  const { misread, shownFile } = useFitSession().reading;
  const { notes } = useFitSession().notes;

  function linesOf({ params = {} }: { params?: MessageParams }): number[] {
    if (!shownFile.value) return [];
    const { preview, reading } = shownFile.value;
    // The rows of a sheet that was made wide are not those of the sheet.
    if (reading.pivot && preview.form !== 'text' && !misread.value) return [];
    const later = new Map(preview.laterLines);
    return namedLines(params, preview).filter(
      (line) => line <= preview.rawLines.length || later.has(line),
    );
  }

  return {
    linesOf,
    marked: computed(() => {
      const warnings = notes.value.filter(({ level }) => level === 'warning');
      return new Set((misread.value ? [misread.value.problem] : warnings).flatMap(linesOf));
    }),
  };
}
