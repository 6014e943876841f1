import { resolve } from 'node:path';
import { ProblemError } from '../../src-shared/problem';
import { refuseOverwritingInput } from '../engine/files/write-atomically';
import { jobController, type Work } from '../engine/work';
import type { Destination } from '../engine/write-rows';
import type { OutputFlags } from './flags';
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

export const asLine = (result: object) => `${JSON.stringify(result)}\n`;
