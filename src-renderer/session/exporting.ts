import { computed, ref } from 'vue';
import type { Outcome } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import type { ExportKind } from '#shared/table/settings';
import { scree } from '#renderer/app/bridge';
import { notice, tellDone, tellProblem, valueOrReport } from '#renderer/app/notices';
import { csvStyle } from '#renderer/app/preferences';
import type { Components } from './components';
import type { Shown } from './result';

export type Exporting = ReturnType<typeof createExporting>;

/** The engine writes one thing at a time, whichever session asks. */
export const isExporting = ref(false);

/** The menu's commands arrive whatever the state of the window. */
export function refuseExport() {
  tellProblem(say(isExporting.value ? 'exporting.running' : 'exporting.notReady'));
}

const isToldOfExport = () => notice.value?.title === say('exporting.running');

export function createExporting(
  { result, isStale }: Shown,
  { reduction, isSettling }: Components,
  isOnScreen = () => true,
) {
  /** Only a result that is on screen, and that the controls describe, may be written. */
  const canExport = computed(
    () =>
      result.value !== null &&
      isOnScreen() &&
      !isStale.value &&
      !isSettling.value &&
      !isExporting.value,
  );

  /** Has the engine write something of the result on screen. Null where nothing was written. */
  async function runExport<Written>(
    send: (analysis: number) => Promise<Outcome<Written | null>>,
  ): Promise<Written | null> {
    if (!result.value || !canExport.value) {
      refuseExport();
      return null;
    }
    [notice.value, isExporting.value] = [null, true];
    const written = await valueOrReport(send(result.value.analysis.id));
    isExporting.value = false;
    if (isToldOfExport()) notice.value = null;
    return written;
  }

  async function exportTable(kind: ExportKind) {
    const request = { kind, ...reduction.value, style: csvStyle.value };
    const written = await runExport((analysis) => scree.exportTable({ analysis, ...request }));
    if (!written) return;
    const { notes, ...facts } = written;
    tellDone(say('exporting.done', { ...facts, k: request.k }), notes);
  }

  return { canExport, runExport, exportTable };
}
