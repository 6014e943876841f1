import { isDeepStrictEqual } from 'node:util';
import { lostNamingNotes } from '#shared/decompose/naming';
import type { KChoice } from '#shared/decompose/settings';
import { chooseK } from '#shared/decompose/spectrum';
import { aimNotes, aimOf, choiceFor, shortfallNotes } from '#shared/diagnose/aim';
import { sayReason } from '#shared/diagnose/outcome/outcome-text';
import { tieNotes } from '#shared/diagnose/rules/near-tie';
import { ProblemError } from '#shared/messages/problem';
import { goneColumnNotes } from '#shared/protocol/roles-by-name';
import { fitRequestOf, reductionOf, type Setup } from '#shared/protocol/setup';
import { placesOfSaved } from '#shared/table/saved-rows';
import { analyse } from '#engine/fit/analyse';
import type { Analysis } from '#engine/fit/analysis';
import { readTable, type ReadResult } from '#engine/io/read/read-table';
import { checkK } from '#engine/queries/gather/checks';
import { modelFor } from '#engine/queries/gather/model-for';
import { evidenceFor } from '#engine/queries/outcome/evidence-for';
import { Pool } from '#engine/runtime/pool';
import { jobController, type Work } from '#engine/runtime/work';
import { withAimFlags } from './flags/aim-flags';
import { setupWith } from './flags/flag-settings';
import type { FitFlags, TableFlags } from './flags/flags-by-command';
import { idleReadingNotes } from './flags/idle-flags';
import { namingsWith } from './flags/naming-flags';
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
  if (setup.leftOut && table.rows !== input.savedRows) {
    const isReadAsSaved = isDeepStrictEqual(setup.reading, input.setup.reading);
    setup.leftOut = placesOfSaved(setup.leftOut, input.savedRows ?? 0, table, read.preview);
    if (!isReadAsSaved || !setup.leftOut) throw new ProblemError('projectRowsMoved');
  }
  table.notes.unshift(
    ...input.notes,
    ...idleReadingNotes(flags, read.preview),
    ...goneColumnNotes(table.columns, setup),
  );
  tellNotes(table.notes, terminal);
  return { ...read, work, setup: withAimFlags(setup, flags, table) };
}

/**
 * `wanted` is for a command that needs more components than the k that was chosen. `onlyRows` is
 * for one that writes nothing but scores or rebuilt rows.
 */
export async function fitTable(
  file: string,
  flags: FitFlags,
  terminal: Terminal,
  { wanted, onlyRows = false }: { wanted?: KChoice; onlyRows?: boolean } = {},
) {
  const { table, setup, work } = await openTable(file, flags, terminal);
  // A project's names are looked for among later components too.
  const needsSpectrum = Boolean(
    !onlyRows ||
    flags.json ||
    flags.model ||
    setup.diagnostics ||
    'aim' in setup.keep ||
    setup.outcome ||
    setup.namings.length,
  );
  const request = { ...fitRequestOf(setup, table.columns), needsSpectrum };
  const fitFor = (count: KChoice, earlier?: Analysis) =>
    analyse(table, { ...request, wanted: count }, work, earlier);
  // An aim needs only the spectrum to find its k, and then that many components.
  const first = await fitFor(wanted ?? ('aim' in setup.keep ? { k: 1 } : setup.keep));
  tellNotes(first.notes, terminal);
  const evidence = await evidenceFor(first, setup, work);
  const isNeeded = flags.outcome !== undefined || aimOf(setup.keep) === 'outcome';
  if (isNeeded && evidence.outcome && 'reason' in evidence.outcome)
    throw new ProblemError('outcomeUnfit', { reason: sayReason(evidence.outcome.reason) });
  const choice = choiceFor(setup.keep, evidence);
  const analysis = !wanted && 'aim' in setup.keep ? await fitFor(choice, first) : first;

  const { decomposition, pipeline } = analysis.fit;
  const k = chooseK(decomposition, choice);
  const ks = flags.k?.length ? flags.k : [k];
  tellNotes(
    [
      ...shortfallNotes(decomposition, choice),
      ...aimNotes(setup.keep, k, evidence),
      ...tieNotes(decomposition, pipeline.rows, ks),
    ],
    terminal,
  );
  checkK(analysis, Math.max(...ks));
  const named = await withNamings(analysis, setup, flags, Math.max(...ks), terminal, work);
  const reduction = reductionOf(named, k);
  const threshold = 'variance' in choice ? choice.variance : undefined;
  return { analysis, setup: named, reduction, threshold, ks, evidence, work };
}

/** A project's names are looked for in this fit, and the flags are laid over them. */
async function withNamings(
  analysis: Analysis,
  setup: Setup,
  flags: FitFlags,
  k: number,
  terminal: Terminal,
  work: Work,
): Promise<Setup> {
  if (setup.namings.length === 0 && !flags.flip && !flags.names) return setup;
  const { basis } = await modelFor(analysis, { ...setup, k }, work);
  if (!flags.names) tellNotes(lostNamingNotes(setup.namings, basis.places), terminal);
  return flags.flip || flags.names ? { ...setup, namings: namingsWith(flags, basis, k) } : setup;
}

export type Fitted = Awaited<ReturnType<typeof fitTable>>;
