import { say } from '#shared/messages/say';
import { scree } from '#renderer/app/bridge';
import { language } from '#renderer/app/language';
import { notice } from '#renderer/app/notices';
import { runExport } from '#renderer/session/exporting';
import { commandRequest } from '#renderer/session/project';
import { colourBy, shadeBy } from '#renderer/session/score-plot';

export async function saveReport(format: 'html' | 'pdf') {
  const colouring = { colourBy: colourBy.value, shadeBy: shadeBy.value };
  const request = { ...commandRequest(), format, colouring, language: language.value };
  const saved = await runExport((analysis) => scree.saveReport({ analysis, ...request }));
  if (!saved) return;
  notice.value = {
    tone: 'done',
    title: say('report.saved', { fileName: saved.fileName }),
    details: saved.hasCommand ? [] : [say('report.savedWithoutCommand')],
  };
}
