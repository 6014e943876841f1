import { say } from '../../src-shared/messages/say';
import { ProblemError } from '../../src-shared/problem';
import { assignRoles } from '../../src-shared/table/assign-roles';
import { strayWordNotes } from '../../src-shared/table/cell-notes';
import type { ExportKind } from '../../src-shared/table/settings';
import { exportTable } from '../engine/export-table';
import { refuseOverwritingInput } from '../engine/files/write-atomically';
import { fitAsJson } from './fit-json';
import { fitText, resultSentence } from './fit-output';
import type { ExportFlags, FitFlags, TableFlags } from './flags';
import { inspectionAsJson, inspectionAsText } from './inspect-output';
import { tellNotes } from './note-text';
import { fitTable, openTable } from './open-table';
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
  const { analysis, reduction, work } = await fitTable(file, flags, terminal);
  await terminal.write(
    flags.json
      ? asLine(await fitAsJson(analysis, reduction, [], work))
      : await fitText(analysis, reduction, flags.variance, work),
  );
}

export async function exportCommand(
  kind: ExportKind,
  file: string,
  flags: ExportFlags,
  terminal: Terminal,
): Promise<void> {
  const { output, csvStyle: style, digits, rawText = false } = flags;
  if (output !== '-') await refuseOverwritingInput({ path: file }, output);
  else if (flags.json) throw new ProblemError('jsonNeedsFile');
  const { analysis, reduction, work } = await fitTable(file, flags, terminal);
  const request = { kind, ...reduction, csv: { style, digits, rawText } };

  async function toStandardOutput(chunks: AsyncIterable<Uint8Array>) {
    for await (const chunk of chunks) await terminal.write(chunk);
  }
  const { rows, columns, notes } = await (output === '-'
    ? exportTable(analysis, request, toStandardOutput, work)
    : exportTable(analysis, request, output, { ...work, signal: interruption() }));

  tellNotes(notes, terminal);
  if (flags.json) return terminal.write(asLine(await fitAsJson(analysis, reduction, notes, work)));
  if (!process.stderr.isTTY) return;
  terminal.tell(resultSentence(analysis, reduction.k, flags.variance));
  if (output !== '-') terminal.tell(say('cli.written', { rows, columns, path: output }));
}

const asLine = (result: object) => `${JSON.stringify(result)}\n`;

/** While a file is being written, Ctrl+C lets the engine remove the unfinished part. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => controller.abort(new ProblemError('cancelled')));
  }
  return controller.signal;
}
