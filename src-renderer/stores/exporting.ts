import { computed, ref } from 'vue';
import { say } from '../../src-shared/messages/say';
import { sayNote } from '../../src-shared/note';
import type { CsvStyle, ExportKind } from '../../src-shared/table/settings';
import { scree } from '../bridge';
import { isStale, result } from './analysis';
import { notice, valueOrReport } from './notices';
import { reduction } from './reduction';
import { view } from './view';

export const csvStyle = ref<CsvStyle>('plain');
export const isExporting = ref(false);

/** Only a result that is on screen, and that the controls describe, may be written. */
export const canExport = computed(
  () => result.value !== null && view.value !== 'start' && !isStale.value && !isExporting.value,
);

export function chooseCsvStyle(style: CsvStyle) {
  csvStyle.value = style;
  void valueOrReport(scree.savePreferences({ csvStyle: style }));
}

export async function exportTable(kind: ExportKind) {
  if (isExporting.value) return;
  if (!result.value || !canExport.value) {
    // The menu's commands arrive whatever the state of the window.
    notice.value = { tone: 'problem', title: say('exporting.notReady'), details: [] };
    return;
  }
  const request = {
    analysis: result.value.analysis.id,
    kind,
    ...reduction.value,
    style: csvStyle.value,
  };
  notice.value = null;
  isExporting.value = true;
  const written = await valueOrReport(scree.exportTable(request));
  isExporting.value = false;
  if (!written) return;
  const { notes, ...facts } = written;
  const title = say('exporting.done', { ...facts, k: request.k });
  notice.value = { tone: 'done', title, details: notes.map(sayNote) };
}
