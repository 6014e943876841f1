import { advise } from '#shared/diagnose/advice/advise';
import { ProblemError } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import { choicesByIndex } from '#shared/protocol/roles-by-name';
import { assignRoles } from '#shared/table/columns/assign-roles';
import { strayWordNotes } from '#shared/table/columns/cell-notes';
import type { ExportKind } from '#shared/table/settings';
import { exportEachK } from '#engine/export/export-choices';
import { choicePaths } from '#engine/export/export-name';
import { exportTable } from '#engine/export/export-rows';
import { writeModel } from '#engine/export/model-file';
import { allOrNothing } from '#engine/io/write/write-atomically';
import { asRead } from '#engine/queries/prepare/as-read';
import { adviceAsNote } from './advice-note';
import { associationsAsJson, associationsAsText, relateTo } from './against';
import { aimAsText } from './aim-output';
import { checkedComposite, compositeAsText } from './composite-output';
import { fitAsJson } from './fit-json';
import { fitText, resultSentence } from './fit-output';
import { csvOf } from './flags/flag-settings';
import type { ExportFlags, FitFlags, TableFlags } from './flags/flags-by-command';
import { idleFlagNotes } from './flags/idle-flags';
import { inspectionAsJson, inspectionAsText } from './inspect-output';
import { notesAsJson, tellNotes } from './note-text';
import { fitTable, openTable, type Fitted } from './open-table';
import { checkOutputs, destinationOf, interruptible, writeJson } from './output';
import type { Action, Terminal } from './terminal';

export const inspectCommand: Action<TableFlags> = async ([file], flags, terminal) => {
  const { table, preview, setup, work } = await openTable(file, flags, terminal);
  const assignment = assignRoles(table.columns, choicesByIndex(table.columns, setup.roles));
  const strays = strayWordNotes(assignment.features, table.columns, table.profile, table.numbering);
  const { features, setAside, labels, notes } = assignment;
  const advised = {
    table,
    columns: [...features, ...setAside],
    labels,
    preparation: setup.preparation,
  };
  const advice = features.length > 0 ? advise(await asRead(advised, work)) : [];
  tellNotes([...strays, ...notes, ...advice.map(adviceAsNote)], terminal);
  if (!flags.json) return terminal.write(inspectionAsText(table, preview, assignment));
  const inspection = inspectionAsJson(table, preview, assignment);
  return writeJson(terminal, { ...inspection, notes: notesAsJson(terminal) });
};

export const fitCommand: Action<FitFlags> = async ([file], flags, terminal) => {
  await checkOutputs([file], flags);
  const fitted = await fitTable(file, flags, terminal);
  const has = { model: flags.model !== undefined, diagnostics: !!fitted.reduction.diagnostics };
  tellNotes(idleFlagNotes(flags, has), terminal);
  const related = flags.against && (await relateTo(flags.against, fitted, terminal));
  await saveModel(fitted, flags);
  const composite = await checkedComposite(fitted, terminal);
  if (!flags.json) {
    const added = [composite && compositeAsText(composite), related && associationsAsText(related)];
    return terminal.write([await fitText(fitted), ...added].join(''));
  }
  const associations = related && associationsAsJson(related);
  return writeJson(terminal, { ...(await fitAsJson(fitted, terminal)), associations });
};

export async function exportCommand(
  kind: ExportKind,
  [file]: string[],
  flags: ExportFlags,
  terminal: Terminal,
): Promise<void> {
  const { output, k: ks = [] } = flags;
  const isSeveral = ks.length > 1;
  if (isSeveral && (output === '-' || flags.model)) throw new ProblemError('severalKs');
  if (!isSeveral) await checkOutputs([file], flags);
  const fitted = await fitTable(file, flags, terminal, { onlyRows: true });
  const { analysis, reduction, threshold, work } = fitted;
  const request = { kind, ...reduction, csv: csvOf(flags) };
  const idle = idleFlagNotes(flags, { csv: !!request.csv, diagnostics: !!request.diagnostics });
  tellNotes(idle, terminal);
  const notes = await allOrNothing(interruptible(work, output), async (work) => {
    await saveModel({ ...fitted, work }, flags);
    return isSeveral
      ? exportEachK(analysis, { ...request, ks }, output, work)
      : (await exportTable(analysis, request, destinationOf(output, terminal), work)).notes;
  });

  tellNotes(notes, terminal);
  const files = isSeveral ? choicePaths(output, ks).reduced : [output];
  if (flags.json) return writeJson(terminal, { ...(await fitAsJson(fitted, terminal)), files });
  if (!process.stderr.isTTY) return;
  const aim = aimAsText(fitted.evidence).trimEnd();
  if (aim) terminal.tell(aim);
  for (const k of isSeveral ? ks : [reduction.k])
    terminal.tell(resultSentence(analysis, k, threshold));
  if (output !== '-') terminal.tell(say('cli.written', { rows: analysis.table.rows, files }));
}

export async function saveModel(
  { analysis, reduction, setup, work }: Fitted,
  { model }: FitFlags,
): Promise<void> {
  const { missingMarkers } = setup.reading;
  if (model !== undefined)
    await writeModel(analysis, { ...reduction, missingMarkers }, model, work);
}
