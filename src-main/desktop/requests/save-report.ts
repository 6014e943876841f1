import { basename } from 'node:path';
import { ProblemError, valueOf } from '#shared/messages/problem';
import type { Payload, Replies } from '#shared/protocol/contract';
import { refuseOverwritingInput, writeAtomically } from '#engine/io/write/write-atomically';
import { commandFor } from './copy-command';
import { pdfOf } from './pdf';
import type { Services } from './services';

export async function saveReport(
  services: Services,
  request: Payload<'saveReport'>,
): Promise<Replies['saveReport']> {
  const { engine, sources, dialogs, projects } = services;
  const { format, project } = request;
  const input = sources.requireOpen();
  const provenance = { name: input.source.name, command: commandFor(services, request) };
  const path = await dialogs.chooseTarget(input, format, '-report');
  if (path === null) return null;
  if (project !== null) await refuseOverwritingInput({ path: projects.pathOf(project) }, path);
  const html = valueOf(await engine.write('saveReport', { ...request, ...provenance }, path));
  const bytes = format === 'pdf' ? await pdfOf(html) : Buffer.from(html);
  if (engine.isExportCancelled) throw new ProblemError('cancelled');
  await writeAtomically(path, [bytes]);
  return { fileName: basename(path), hasCommand: provenance.command !== null };
}
