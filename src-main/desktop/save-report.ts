import { basename } from 'node:path';
import type { Payload, Replies } from '../../src-shared/contract';
import { ProblemError, valueOf } from '../../src-shared/problem';
import { refuseOverwritingInput, writeAtomically } from '../engine/files/write-atomically';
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
