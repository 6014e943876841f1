import { say } from '#shared/messages/say';
import { tidyName } from '#shared/table/column-names';
import type { Assignment } from '#shared/table/columns/assign-roles';
import type { SourcePreview } from '#shared/table/preview';
import type { Role } from '#shared/table/settings';
import { namesOf, type Table } from '#engine/runtime/table';
import { markName } from './flags/flag-values';
import { textTable } from './text-table';

function columnsOf({ columns, profile }: Table, { features, labels }: Assignment) {
  const roles = columns.map((): Role => 'ignored');
  for (const column of features) roles[column] = 'feature';
  for (const column of labels) roles[column] = 'label';
  return columns.map(({ name, description, content, missing }, column) => ({
    name,
    description,
    role: roles[column],
    content,
    missing,
    min: content === 'numbers' ? profile.numbers.min[column] : null,
    max: content === 'numbers' ? profile.numbers.max[column] : null,
  }));
}

export function inspectionAsJson(table: Table, preview: SourcePreview, assignment: Assignment) {
  const guesses = ['encoding', 'delimiter', 'decimal', 'headerRow', 'footerRows'] as const;
  const keys = ['form', ...guesses, 'sheet', 'sheets', 'transpose'] as const;
  return {
    ...Object.fromEntries(keys.map((key) => [key, preview[key] ?? null])),
    rows: table.rows,
    features: namesOf(table, assignment.features),
    labels: namesOf(table, assignment.labels),
    columns: columnsOf(table, assignment),
  };
}

export function inspectionAsText(
  table: Table,
  preview: SourcePreview,
  assignment: Assignment,
): string {
  const { form, encoding, delimiter, decimal, headerRow, sheet, sheets } = preview;
  const facts = [
    [say('inspect.form'), form],
    [say('inspect.sheets'), sheets?.join(', ')],
    [say('inspect.sheet'), sheet],
    [say('inspect.encoding'), encoding],
    [say('inspect.delimiter'), delimiter && markName(delimiter)],
    [say('inspect.decimal'), decimal && markName(decimal)],
    [say('inspect.headerRow'), headerRow === 0 ? say('inspect.none') : headerRow?.toString()],
    [say('inspect.rows'), String(table.rows)],
    [say('inspect.columns'), String(table.columns.length)],
  ].filter((fact): fact is string[] => fact[1] !== undefined);
  const columns = columnsOf(table, assignment).map(({ name, role, content, missing, min, max }) => [
    name,
    say(`role.${role}`),
    say(`inspect.content.${content}`),
    String(missing),
    ...[min, max].map((value) => (value === null ? '' : String(value))),
  ]);
  const lines = textTable([say('inspect.headings').split('|'), ...columns], 3);
  const described = table.columns.flatMap(({ name, description }) =>
    description ? [[name, tidyName(description)]] : [],
  );
  const heading = [say('inspect.headings').split('|')[0], say('inspect.description')];
  const descriptions = described.length > 0 ? [textTable([heading, ...described], 2)] : [];
  return [textTable(facts, 2), lines, ...descriptions].join('\n');
}
