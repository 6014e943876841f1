import { resolve } from 'node:path';
import { ProblemError } from '#shared/messages/problem';
import { EXTENSIONS, isMisnamed, isNamedAs, type FileKind } from '#shared/stored/file-kinds';
import { warningNote } from '#shared/table/note';
import { formOf } from '#shared/table/write/output-forms';
import type { Destination } from '#engine/export/write-tables';
import { refuseOverwritingInput } from '#engine/io/write/write-atomically';
import { jobController, type Work } from '#engine/runtime/work';
import type { OutputFlags } from './flags/flags-by-command';
import { noteLine } from './note-text';
import type { Terminal } from './terminal';

/** Refuses a call that would write over one of its own files, before any work is done. */
export async function checkOutputs(
  inputs: string[],
  { output, model, json }: Partial<OutputFlags> & { model?: string },
) {
  if (output === '-' && json) throw new ProblemError('jsonNeedsFile');
  if (model !== undefined && (model === '-' || resolve(model) === resolve(output ?? '-')))
    throw new ProblemError('modelNeedsFile');
  for (const path of inputs) {
    for (const target of [output, model])
      if (target && target !== '-') await refuseOverwritingInput({ path }, target);
  }
}

/** Scripts count on the very name that they gave, so one that promises another format is kept. */
export function warnOfNames(
  command: string,
  { output, model }: { output?: string; model?: string },
  terminal: Terminal,
): void {
  const warn = (path: string | undefined, kind: FileKind) => {
    if (path === undefined || !isMisnamed(path, kind)) return;
    const params = { path, kind, extension: EXTENSIONS[kind][0] };
    terminal.tell(noteLine(warningNote('misnamed', params)));
  };
  warn(model, 'model');
  // `export` refuses a name that does not say the form, and `report` that of a PDF.
  if (output === undefined || command === 'export') return;
  if (command !== 'report') warn(output, formOf(output) ?? 'csv');
  else if (!isNamedAs(output, 'pdf')) warn(output, 'html');
}

export function destinationOf(output: string, terminal: Terminal): Destination {
  if (output !== '-') return output;
  return async (chunks) => {
    for await (const chunk of chunks) {
      await terminal.write(chunk);
      if (!terminal.hasReader) return;
    }
  };
}

/** While a file is being written, Ctrl+C lets the engine remove the unfinished part. */
export function interruptible(work: Work, output: string): Work {
  if (output === '-') return work;
  const controller = jobController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => controller.abort(new ProblemError('cancelled')));
  }
  return { ...work, signal: controller.signal };
}

export const writeJson = (terminal: Terminal, result: object) =>
  terminal.write(`${JSON.stringify(result)}\n`);
