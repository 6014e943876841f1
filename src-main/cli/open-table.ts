import type { KChoice } from '#shared/decompose/settings';
import { chooseK } from '#shared/decompose/spectrum';
import { tieNotes } from '#shared/diagnose/rules/near-tie';
import { ProblemError } from '#shared/messages/problem';
import { goneColumnNotes } from '#shared/protocol/roles-by-name';
import { fitRequestOf, reductionOf } from '#shared/protocol/setup';
import { analyse } from '#engine/fit/analyse';
import { readTable, type ReadResult } from '#engine/io/read/read-table';
import { checkK } from '#engine/queries/gather/checks';
import { Pool } from '#engine/runtime/pool';
import { jobController, type Work } from '#engine/runtime/work';
import { setupWith } from './flags/flag-settings';
import type { FitFlags, TableFlags } from './flags/flags-by-command';
import { idleReadingNotes } from './flags/idle-flags';
import { withColumnFlags } from './flags/role-flags';
import { inputOf } from './input';
import { tellNotes } from './note-text';
import type { Terminal } from './terminal';

export const workFor = ({ threads }: TableFlags, terminal: Terminal): Work => ({
  pool: new Pool(threads),
  signal: jobController().signal,
  report: terminal.report,
});

export function readOrFail(read: ReadResult) {
  if ('problem' in read) throw new ProblemError(read.problem.code, read.problem.params);
  return read;
}

export async function openTable(file: string, flags: FitFlags, terminal: Terminal) {
  const input = await inputOf(file);
  const setup = setupWith(input.setup, flags);
  const work = workFor(flags, terminal);
  const read = readOrFail(await readTable(input.origin, setup.reading, work));
  const { table } = read;
  if (setup.leftOut && table.rows !== input.savedRows) throw new ProblemError('projectRowsMoved');
  table.notes.unshift(
    ...input.notes,
    ...idleReadingNotes(flags, read.preview),
    ...goneColumnNotes(table.columns, setup),
  );
  tellNotes(table.notes, terminal);
  return { ...read, work, setup: withColumnFlags(setup, flags, table) };
}

/** `wanted` is for a command that needs more components than the k that was chosen. */
export async function fitTable(
  file: string,
  flags: FitFlags,
  terminal: Terminal,
  wanted?: KChoice,
) {
  const { table, setup, work } = await openTable(file, flags, terminal);
  const request = { ...fitRequestOf(setup, table.columns), wanted: wanted ?? setup.keep };
  const analysis = await analyse(table, request, work);
  const { decomposition, pipeline } = analysis.fit;
  const k = chooseK(decomposition, setup.keep);
  tellNotes(
    [...analysis.notes, ...tieNotes(decomposition, pipeline.rows, flags.k ?? [k])],
    terminal,
  );
  if (flags.k) checkK(analysis, Math.max(...flags.k));
  const reduction = reductionOf(setup, k);
  const threshold = 'variance' in setup.keep ? setup.keep.variance : undefined;
  return { analysis, setup, reduction, threshold, work };
}

export type Fitted = Awaited<ReturnType<typeof fitTable>>;
