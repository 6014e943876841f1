import { computed, ref } from 'vue';
import type { Outcome } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import type { CsvStyle, ExportKind } from '#shared/table/settings';
import { scree } from '#renderer/app/bridge';
import { notice, tellDone, tellProblem, valueOrReport } from '#renderer/app/notices';
import { view } from '#renderer/app/view';
import { isStale, result } from './fit';
import { reading } from './reading';
import { reduction } from './reduction';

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

/** The menu's commands arrive whatever the state of the window. */
export function refuseExport() {
  tellProblem(say(isExporting.value ? 'exporting.running' : 'exporting.notReady'));
}

/** Has the engine write something of the result on screen. Null where nothing was written. */
export async function runExport<Written>(
  send: (analysis: number) => Promise<Outcome<Written | null>>,
): Promise<Written | null> {
  if (!result.value || !canExport.value) {
    refuseExport();
    return null;
  }
  const { id } = result.value.analysis;
  return whileExporting(() => send(id));
}

const clearNotice = () => (notice.value = null);

export async function whileExporting<Written>(send: () => Promise<Outcome<Written | null>>) {
  clearNotice();
  isExporting.value = true;
  const written = await valueOrReport(send());
  isExporting.value = false;
  if (notice.value?.title === say('exporting.running')) clearNotice();
  return written;
}

export async function exportTable(kind: ExportKind) {
  const request = { kind, ...reduction.value, style: csvStyle.value };
  const written = await runExport((analysis) => scree.exportTable({ analysis, ...request }));
  if (!written) return;
  const { notes, ...facts } = written;
  tellDone(say('exporting.done', { ...facts, k: request.k }), notes);
}

/** A reduced table for each k, and a summary of them. */
export async function exportChoices(ks: number[]) {
  const { scores, rotation, diagnostics } = reduction.value;
  const request = { ks, scores, rotation, diagnostics, style: csvStyle.value };
  const written = await runExport((analysis) => scree.exportChoices({ analysis, ...request }));
  if (!written) return;
  const { fileNames, notes } = written;
  tellDone(say('exporting.doneSeveral', { count: fileNames.length, fileNames }), notes);
}

export function modelRequest() {
  const { k, scores, rotation } = reduction.value;
  return { k, scores, rotation, missingMarkers: reading.value.missingMarkers };
}

export async function saveModel() {
  const request = modelRequest();
  const written = await runExport((analysis) => scree.saveModel({ analysis, ...request }));
  if (written) tellDone(say('model.saved', { ...written, k: request.k }));
}
