import type { CodesOf } from '#shared/messages/problem';
import { say, type MessageParams } from '#shared/messages/say';
import type { ReadingOptions, Role } from './settings';

export type NoteCode = CodesOf<'note'>;

/** The one click that overrules a decision. `label` words its button. */
export type Remedy = { label: CodesOf<'remedy'> } & (
  | { role: Role; columns: number[] }
  | { reading: ReadingOptions }
  | { opens: 'words' }
  | { preparation: { scale: 'standard' } | { missing: 'mean' | 'pca' } }
);

/** A guess that was made, or something that was left out, with its reason. */
export interface Note {
  code: NoteCode;
  params: MessageParams;
  /** A warning means that the result may not be what the user wants. */
  level: 'info' | 'warning';
  remedy?: Remedy;
}

const noteAt =
  (level: Note['level']) =>
  (code: NoteCode, params: MessageParams = {}, remedy?: Remedy): Note => ({
    code,
    level,
    params,
    ...(remedy && { remedy }),
  });

export const infoNote = noteAt('info');
export const warningNote = noteAt('warning');

export function sayNote({ code, params }: Note): string {
  return say(`note.${code}`, params);
}

export function warningsFirst(notes: readonly Note[]): Note[] {
  const urgency = (note: Note) => Number(note.level === 'warning');
  return [...notes].sort((a, b) => urgency(b) - urgency(a));
}

export function sayRemedy({ label }: Remedy): string {
  return say(`remedy.${label}`);
}

/** A note about these columns, if there are any. */
export const noteOn = (code: Note['code'], level: Note['level'], columns: string[]): Note[] =>
  columns.length > 0 ? [{ code, level, params: { count: columns.length, columns } }] : [];
