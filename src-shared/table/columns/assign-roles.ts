import { ProblemError } from '#shared/messages/problem';
import { REASONS, type Column, type RoleReason } from '#shared/table/column';
import type { Note, Remedy } from '#shared/table/note';
import type { Role, RoleChoices } from '#shared/table/settings';

/** Column indexes, in the table's order. */
export interface Assignment {
  features: number[];
  labels: number[];
  /** Constant and empty columns: not in the fit, but back in the rebuilt table. */
  setAside: number[];
  notes: Note[];
}

const REMEDY_LABELS: Record<Role, Remedy['label']> = {
  feature: 'useAsFeature',
  label: 'keepAsLabel',
  ignored: 'ignore',
};

/** Lays the user's choices over the guesses, and gives a note for each guess that stands. */
export function assignRoles(columns: Column[], choices: RoleChoices): Assignment {
  const assignment: Assignment = { features: [], labels: [], setAside: [], notes: [] };
  const standing = new Map<RoleReason, number[]>();

  columns.forEach((column, index) => {
    const chosen = choices[index] as Role | undefined;
    let { reason, role } = column;
    if (chosen === 'feature' && !column.canBeFeature) {
      if (column.content === 'text') throw new ProblemError('notNumeric', { column: column.name });
      [reason, role] = [column.content === 'empty' ? 'empty' : 'constant', 'ignored'];
    } else if (chosen) [reason, role] = ['measurement', chosen];

    if (role === 'feature') assignment.features.push(index);
    if (role === 'label') assignment.labels.push(index);
    if (reason === 'constant' || reason === 'empty') assignment.setAside.push(index);
    if (!standing.has(reason)) standing.set(reason, []);
    standing.get(reason)?.push(index);
  });

  for (const [reason, decision] of Object.entries(REASONS)) {
    const indexes = standing.get(reason as RoleReason);
    if (!indexes || !('note' in decision)) continue;
    const [code, level, overrule] = decision.note;
    assignment.notes.push({
      code,
      level,
      params: { count: indexes.length, columns: indexes.map((index) => columns[index].name) },
      remedy: { label: REMEDY_LABELS[overrule], role: overrule, columns: indexes },
    });
  }
  return assignment;
}

export function whyNoFeatures(columns: Column[], { setAside }: Assignment): ProblemError {
  const names = (some: Column[]) => some.map(({ name }) => name);
  const isNumeric = ({ content }: Column) => content === 'numbers';
  const answers = columns.filter(({ reason }) => reason === 'answers');
  if (answers.length > 0) return new ProblemError('onlyWords', { columns: names(answers) });
  const constant = setAside.map((index) => columns[index]).filter(isNumeric);
  if (constant.length > 0)
    return new ProblemError('onlyConstantColumns', { columns: names(constant) });
  const numeric = columns.filter(isNumeric);
  if (numeric.length > 0) return new ProblemError('noFeatures', { columns: names(numeric) });
  return new ProblemError('noNumericColumn');
}
