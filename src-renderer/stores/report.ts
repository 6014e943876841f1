import { say } from '#shared/messages/say';
import { scree } from '#renderer/bridge';
import { runExport } from './exporting';
import { language } from './language';
import { notice } from './notices';
import { commandRequest } from './project';
import { colourBy, shadeBy } from './score-plot';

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
