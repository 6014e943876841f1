import { say } from '#shared/messages/say';
import { shellText } from '#shared/protocol/command-text';
import { flagsOfPreparation } from '#shared/protocol/flags-of-preparation';
import { listFlag } from '#shared/protocol/parts/flag';
import { flagsOfReading } from '#shared/protocol/reading';
import { sayNote, type Note, type Remedy } from '#shared/table/note';
import type { Role } from '#shared/table/settings';
import { SHELL } from '#engine/export/reproduce';
import { markName } from './flags/flag-values';
import type { Terminal } from './terminal';

const ROLE_FLAGS: Record<Role, string> = {
  feature: '--features',
  label: '--exclude',
  ignored: '--ignore',
};

const FLAGS_BY_NOTE: Partial<Record<Note['code'], string>> = {
  rowsAbove: '--header-row',
  encodingGuessed: '--encoding',
  unreadableCharacters: '--encoding',
  sheetChosen: '--sheet',
  memberChosen: '--sheet',
  mixedDecimalMarks: '--decimal',
  belowUnknownLimit: "--read-as '<LOD=NUMBER', or --below-limit missing",
  formulasGuarded: '--raw-text',
};

function flagsFor(remedy: Remedy, code: Note['code']): string {
  if ('role' in remedy) return ROLE_FLAGS[remedy.role];
  if ('opens' in remedy) return FLAGS_BY_NOTE[code] ?? "--read-as 'WORD=NUMBER,…'";
  if ('preparation' in remedy) return flagsOfPreparation(remedy.preparation, {}).join(' ');
  const { decimal, missingMarkers, ...rest } = remedy.reading;
  const words = [
    ...flagsOfReading(rest),
    ...(decimal ? ['--decimal', markName(decimal)] : []),
    ...(missingMarkers ? [listFlag('--na', missingMarkers).join('=')] : []),
  ];
  return shellText(words, SHELL);
}

/** The note, and the flag that does what its button does in the window. */
function noteText(note: Note): string {
  const flags = note.remedy ? flagsFor(note.remedy, note.code) : FLAGS_BY_NOTE[note.code];
  return flags ? `${sayNote(note)} ${say('cli.changeWith', { flags })}` : sayNote(note);
}

export const noteLine = (note: Note) => say(`cli.${note.level}`, { message: noteText(note) });

export function tellNotes(notes: Note[], terminal: Terminal): void {
  terminal.notes.push(...notes);
  for (const note of notes) terminal.tell(noteLine(note));
}

export const notesAsJson = ({ notes }: Terminal) =>
  notes.map((note) => ({ code: note.code, level: note.level, message: noteText(note) }));
