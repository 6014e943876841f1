import { ProblemError, sayProblem } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import {
  TABLE_NAMES,
  tablesOnOffer,
  tablesRefusal,
  type Sizes,
  type TableName,
} from '#shared/output/result-tables';
import { warningNote, type Note } from '#shared/table/note';
import { cellsIn, formOf, type Form } from '#shared/table/write/output-forms';
import { tablePaths } from '#engine/export/export-name';
import { exportTables, sizesOf } from '#engine/export/tables/export-tables';
import { allOrNothing } from '#engine/io/write/write-atomically';
import { csvFormatBy } from './flags/flag-settings';
import type { ExportFlags } from './flags/flags-by-command';
import { idleFlagNotes } from './flags/idle-flags';
import { notesAsJson, tellNotes } from './note-text';
import { fitTable } from './open-table';
import { checkOutputs, destinationOf, interruptible, writeJson } from './output';
import type { Action } from './terminal';

type TablesFlags = ExportFlags & { tables?: TableName[] };

const UNROTATED: TableName[] = [
  'components',
  'means',
  'covariance',
  'correlation',
  'errors',
  'diagnostics',
  'summary',
];

export const tablesCommand: Action<TablesFlags> = async ([file], flags, terminal) => {
  const { output } = flags;
  const form = output === '-' ? 'csv' : formOf(output);
  if (!form) throw new ProblemError('unknownForm', { path: output });
  const asked = flags.tables ?? (form === 'parquet' ? ['scores'] : null);
  if (output === '-' && asked?.length !== 1) throw new ProblemError('oneTableToOutput');
  if (form === 'parquet' && asked?.some((name) => name !== 'scores'))
    throw new ProblemError('parquetScoresOnly');
  await checkOutputs([file], flags);

  // The held-out error at a k takes that k's components.
  const wanted = (asked ?? TABLE_NAMES).includes('errors') ? { variance: 1 } : undefined;
  const { analysis, reduction, setup, work } = await fitTable(file, flags, terminal, { wanted });
  const { tables, leftOut } = asked
    ? { tables: asked, leftOut: [] }
    : allThatFit(tablesOnOffer(reduction), form, sizesOf(analysis, reduction));
  const has = (...names: TableName[]) => names.some((name) => tables.includes(name));
  const idle = idleFlagNotes(flags, {
    csv: form === 'csv',
    scoresTable: has('scores'),
    rotatedTable: !tables.every((name) => UNROTATED.includes(name)),
    compositeTable: has('scores', 'composite_weights'),
    cutTable: has('loadings_table', 'structure_table'),
    limitsTable: has('diagnostics', 'summary') || (has('scores') && !!reduction.diagnostics),
  });
  tellNotes([...leftOut, ...idle], terminal);
  const request = {
    ...reduction,
    tables,
    form,
    csv: csvFormatBy(flags),
    confidence: setup.confidence,
    cutOff: setup.cutOff,
  };
  const notes = await allOrNothing(interruptible(work, output), (work) =>
    exportTables(analysis, request, destinationOf(output, terminal), work),
  );
  tellNotes(notes, terminal);

  const files = form === 'csv' ? tablePaths(output, tables) : [output];
  if (flags.json)
    return writeJson(terminal, { k: reduction.k, tables, files, notes: notesAsJson(terminal) });
  if (process.stderr.isTTY && output !== '-')
    terminal.tell(say('tables.done', { count: tables.length, fileNames: files }));
};

/** The smallest first, so that a large table never crowds out several small ones. */
function allThatFit(offered: TableName[], form: Form, sizes: Sizes) {
  const taken: TableName[] = [];
  const leftOut: Note[] = [];
  for (const table of [...offered].sort((a, b) => cellsIn(sizes[a]) - cellsIn(sizes[b]))) {
    const refusal = tablesRefusal([...taken, table], form, sizes);
    if (refusal) {
      const params = { table, reason: sayProblem(refusal) };
      leftOut.push(warningNote('tableLeftOut', params));
    } else taken.push(table);
  }
  return { tables: offered.filter((name) => taken.includes(name)), leftOut };
}
