import { say } from '../../src-shared/messages/say';
import type { Note } from '../../src-shared/note';
import { DEFAULT_VARIANCE } from '../../src-shared/pca/settings';
import { chooseK } from '../../src-shared/pca/spectrum';
import { ProblemError } from '../../src-shared/problem';
import { assignRoles } from '../../src-shared/table/assign-roles';
import { strayWordNotes } from '../../src-shared/table/cell-notes';
import type { ExportKind } from '../../src-shared/table/settings';
import { checkK, exportTable, refuseOverwritingInput } from '../engine/export-table';
import { analyse, type Analysis } from '../engine/fit/analyse';
import { featureErrors } from '../engine/fit/feature-errors';
import { readTable } from '../engine/read/read-table';
import type { Work } from '../engine/work';
import { Pool } from '../engine/workers/pool';
import { fitAsJson, fitAsText, resultSentence } from './fit-output';
import { readingOptionsOf, type ExportFlags, type FitFlags, type TableFlags } from './flags';
import { inspectionAsJson, inspectionAsText } from './inspect-output';
import { noteText } from './note-text';
import { roleChoicesOf } from './role-flags';
import type { Terminal } from './terminal';

export async function inspectCommand(
  file: string,
  flags: TableFlags,
  terminal: Terminal,
): Promise<void> {
  const { table, preview, roles } = await openTable(file, flags, terminal);
  const assignment = assignRoles(table.columns, roles);
  const notes = [
    ...strayWordNotes(assignment.features, table.columns, table.profile, table.numbering),
    ...assignment.notes,
  ];
  tellNotes(notes, terminal);
  await terminal.write(
    flags.json
      ? asLine(inspectionAsJson(table, preview, assignment, [...table.notes, ...notes]))
      : inspectionAsText(table, preview, assignment),
  );
}

export async function fitCommand(file: string, flags: FitFlags, terminal: Terminal): Promise<void> {
  const { analysis, k, work } = await fitTable(file, flags, terminal);
  await terminal.write(
    flags.json ? await fitJson(analysis, k, [], work) : fitAsText(analysis, k, flags.variance),
  );
}

export async function exportCommand(
  kind: ExportKind,
  file: string,
  flags: ExportFlags,
  terminal: Terminal,
): Promise<void> {
  const { output, scores = 'centred', csvStyle: style, digits, rawText = false } = flags;
  if (output !== '-') await refuseOverwritingInput({ path: file }, output);
  else if (flags.json) throw new ProblemError('jsonNeedsFile');
  const { analysis, k, work } = await fitTable(file, flags, terminal);
  const request = { kind, k, scores, csv: { style, digits, rawText } };

  async function toStandardOutput(chunks: AsyncIterable<Uint8Array>) {
    for await (const chunk of chunks) await terminal.write(chunk);
  }
  const { rows, columns, notes } = await (output === '-'
    ? exportTable(analysis, request, toStandardOutput, work)
    : exportTable(analysis, request, output, { ...work, signal: interruption() }));

  tellNotes(notes, terminal);
  if (flags.json) return terminal.write(await fitJson(analysis, k, notes, work));
  if (!process.stderr.isTTY) return;
  terminal.tell(resultSentence(analysis, k, flags.variance));
  if (output !== '-') terminal.tell(say('cli.written', { rows, columns, path: output }));
}

async function openTable(path: string, flags: TableFlags, terminal: Terminal) {
  const work: Work = {
    pool: new Pool(flags.threads),
    signal: new AbortController().signal,
    report: terminal.report,
  };
  const read = await readTable({ path }, readingOptionsOf(flags), work);
  if ('problem' in read) throw new ProblemError(read.problem.code, read.problem.params);
  tellNotes(read.table.notes, terminal);
  return { ...read, work, roles: roleChoicesOf(flags, read.table) };
}

async function fitTable(path: string, flags: FitFlags, terminal: Terminal) {
  const { table, roles, work } = await openTable(path, flags, terminal);
  const { scale, divisor, missing, log } = flags;
  const wanted = flags.k ? { k: flags.k } : { variance: flags.variance ?? DEFAULT_VARIANCE };
  const analysis = await analyse(
    table,
    { roles, preparation: { scale, divisor, missing, log }, wanted },
    work,
  );
  tellNotes(analysis.notes, terminal);
  const k = flags.k ?? chooseK(analysis.model.spectrum, wanted);
  checkK(analysis, k);
  return { analysis, k, work };
}

async function fitJson(
  analysis: Analysis,
  k: number,
  moreNotes: Note[],
  work: Work,
): Promise<string> {
  const notes = [...analysis.table.notes, ...analysis.notes, ...moreNotes];
  return asLine(fitAsJson(analysis, k, await featureErrors(analysis, k, work), notes));
}

const asLine = (result: object) => `${JSON.stringify(result)}\n`;

function tellNotes(notes: Note[], terminal: Terminal): void {
  for (const note of notes) terminal.tell(say(`cli.${note.level}`, { message: noteText(note) }));
}

/** While a file is being written, Ctrl+C lets the engine remove the unfinished part. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => controller.abort(new ProblemError('cancelled')));
  }
  return controller.signal;
}
