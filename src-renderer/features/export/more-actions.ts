import { say } from '#shared/messages/say';
import { scree } from '#renderer/app/bridge';
import { language } from '#renderer/app/language';
import { notice, tellDone } from '#renderer/app/notices';
import { csvStyle } from '#renderer/app/preferences';
import { isChoosingTables } from '#renderer/app/view';
import { refuseExport } from '#renderer/session/exporting';
import { modelRequest } from '#renderer/session/fit-session';
import { useFitSession, useOpening } from '#renderer/session/use-session';

export type MoreAction = keyof ReturnType<typeof useMoreActions>;

/** The header's More menu, in order. The native menus have the same commands. */
export function useMoreActions() {
  const session = useFitSession();
  const { setup, project, components } = session;
  const { canExport, runExport, exportTable } = session.exporting;

  /** What the main process needs to word the command for the result on screen. */
  const commandRequest = async () => ({
    placed: await components.placedNamings(components.k.value),
    setup: setup.value,
    project: project.file.value?.id ?? null,
    isSaved: project.isSaved.value,
    k: components.k.value,
    style: csvStyle.value,
  });

  async function saveModel() {
    const request = modelRequest(session);
    const written = await runExport((analysis) => scree.saveModel({ analysis, ...request }));
    if (written) tellDone(say('model.saved', { ...written, k: request.k }));
  }

  async function saveReport(format: 'html' | 'pdf') {
    const saved = await runExport(async (analysis) =>
      scree.saveReport({ analysis, ...(await commandRequest()), format, language: language.value }),
    );
    if (!saved) return;
    const details = saved.hasCommand ? [] : [say('report.savedWithoutCommand')];
    notice.value = {
      tone: 'done',
      title: say('report.saved', { fileName: saved.fileName }),
      details,
    };
  }

  async function copyCommand() {
    const noteSaved = project.aboutToSave();
    const copied = await runExport(async () => scree.copyCommand(await commandRequest()));
    if (!copied) return;
    const { saved, shell, command } = copied;
    if (saved) noteSaved(saved);
    notice.value = { tone: 'done', title: say('command.copied', { shell }), details: [command] };
  }

  const ofResult = (run: () => unknown) => ({ run, isEnabled: canExport });
  return {
    saveProject: { run: () => project.saveProject(), isEnabled: project.canSave },
    saveModel: ofResult(saveModel),
    applyModel: ofResult(useOpening().chooseNewRows),
    exportRebuilt: ofResult(() => exportTable('rebuilt')),
    exportTables: ofResult(() =>
      canExport.value ? (isChoosingTables.value = true) : refuseExport(),
    ),
    saveReport: ofResult(() => saveReport('html')),
    saveReportPdf: ofResult(() => saveReport('pdf')),
    copyCommand: ofResult(copyCommand),
  };
}
