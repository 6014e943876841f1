import { ProblemError } from '#shared/messages/problem';
import { FIRST_SETUP, type Setup } from '#shared/protocol/setup';
import { warningNote, type Note } from '#shared/table/note';
import { findSource, joining, readProject } from '#engine/io/stored/project-file';
import { storedKindOf } from '#engine/io/stored/stored-kind';
import type { Origin } from '#engine/runtime/table';

/** What FILE stands for: a table, or a project that leads to one. */
export interface Input {
  origin: Origin;
  setup: Setup;
  /** The count of rows that a project's rows left out are among. */
  savedRows?: number;
  notes: Note[];
}

export async function inputOf(file: string): Promise<Input> {
  const kind = await storedKindOf(file);
  if (kind === null) return { origin: { path: file }, setup: FIRST_SETUP, notes: [] };
  if (kind === 'model') throw new ProblemError('modelAsTable', { path: file });
  const { source, joined, setup: saved, rows: savedRows } = await readProject(file);
  const sheet = joined && (await findSource(file, joined));
  // A joined table that is lost fails the reading, unless a flag names another.
  const setup = joined ? joining(saved, sheet?.path ?? joined.path) : saved;
  const notes = changeNotes(sheet);
  if ('text' in source) return { origin: { text: source.text }, setup, savedRows, notes };
  const found = await findSource(file, source);
  if (!found) throw new ProblemError('projectSourceMissing', { path: source.path });
  if (found.isChanged && setup.leftOut) throw new ProblemError('projectRowsMoved');
  return {
    origin: { path: found.path },
    setup,
    savedRows,
    notes: [...changeNotes(found), ...notes],
  };
}

const changeNotes = (found?: { path: string; isChanged: boolean } | null): Note[] =>
  found?.isChanged ? [warningNote('projectSourceChanged', { path: found.path })] : [];
