import { componentsIn } from '#shared/charts/labels/association-figure';
import { associationSentences, formatP, unfitLabels } from '#shared/charts/labels/association-text';
import { ProblemError } from '#shared/messages/problem';
import { joinSentences, say } from '#shared/messages/say';
import type { Associations } from '#shared/protocol/questions/labels';
import { findColumns } from '#shared/table/columns/find-columns';
import { warningNote } from '#shared/table/note';
import { modelFor } from '#engine/queries/gather/model-for';
import { associationsOf } from '#engine/queries/labels/associations';
import { tellNotes } from './note-text';
import type { Fitted } from './open-table';
import { printable, type Terminal } from './terminal';
import { textTable } from './text-table';

/** Relates the components to the labels of `--against`, and warns of those that cannot serve. */
export async function relateTo(
  typed: string[],
  { analysis, reduction, work }: Fitted,
  terminal: Terminal,
) {
  const names = analysis.table.columns.map(({ name }) => name);
  const columns = findColumns(typed, names).map((column, at) => {
    if (column !== undefined) return column;
    throw new ProblemError('unknownColumn', { column: typed[at], columns: names });
  });
  const model = await modelFor(analysis, reduction, work);
  const found = await associationsOf(analysis, model, work, [...new Set(columns)]);
  tellNotes(
    unfitLabels(found).map((params) => warningNote('labelUnfit', params)),
    terminal,
  );
  return found;
}

export const associationsAsJson = ({ related }: Associations) =>
  related.map(({ label, kind, r2, p, rows }) => ({ label, kind, r2, p, rows }));

export function associationsAsText(found: Associations): string {
  if (found.related.length === 0) return '';
  const headings = (['label', 'kind', 'component'] as const).map((each) =>
    say(`labels.column.${each}`),
  );
  const lines = found.related.flatMap(({ label, kind, r2, p }) =>
    componentsIn(found).map((name, j) => [label, kind, name, r2[j].toFixed(4), formatP(p[j])]),
  );
  const sentences = printable(`\n${joinSentences(associationSentences(found))}\n\n`);
  return sentences + textTable([[...headings, say('labels.r2'), 'p'], ...lines], headings.length);
}
