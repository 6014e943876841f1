import type { Declared } from './declared';
import type { Note, NoteCode } from './note';
import type { Role } from './settings';

interface Reason {
  role: Role;
  /** Its note's code and level, and the role that the note's button gives. */
  note?: [NoteCode, Note['level'], Role];
}

/** Why a column has its role, in the order of the notes. */
export const REASONS = {
  mixed: { role: 'label', note: ['mixedColumn', 'warning', 'feature'] },
  mixedUnits: { role: 'label', note: ['mixedUnits', 'warning', 'ignored'] },
  mostlyMissing: { role: 'ignored', note: ['mostlyMissing', 'warning', 'feature'] },
  year: { role: 'feature', note: ['maybeYear', 'warning', 'label'] },
  classCode: { role: 'feature', note: ['maybeClassCode', 'warning', 'label'] },
  coordinates: { role: 'feature', note: ['maybeCoordinates', 'warning', 'label'] },
  ordering: { role: 'feature', note: ['maybeOrdering', 'warning', 'label'] },
  tableBeside: { role: 'feature', note: ['tableBeside', 'warning', 'ignored'] },
  bookkeeping: { role: 'label', note: ['bookkeeping', 'info', 'feature'] },
  rank: { role: 'label', note: ['rankColumn', 'info', 'feature'] },
  withUnit: { role: 'feature', note: ['unitsTakenOff', 'info', 'label'] },
  shortened: { role: 'feature', note: ['shortenedNumbers', 'info', 'label'] },
  identifier: { role: 'label', note: ['identifier', 'info', 'feature'] },
  declared: { role: 'label', note: ['declaredLabel', 'info', 'feature'] },
  rowNumber: { role: 'label', note: ['rowNumber', 'info', 'feature'] },
  unnamed: { role: 'label', note: ['unnamedFirstColumn', 'info', 'feature'] },
  date: { role: 'label', note: ['dateColumn', 'info', 'feature'] },
  constant: { role: 'ignored', note: ['constantColumn', 'info', 'label'] },
  empty: { role: 'ignored', note: ['emptyColumn', 'info', 'label'] },
  text: { role: 'label', note: ['textColumn', 'info', 'ignored'] },
  /** A joined column, a row of groups, or what identifies a pivoted row. */
  reshaped: { role: 'label' },
  /** The notes of these two come with the reading, which their buttons change. */
  answers: { role: 'label' },
  belowLimit: { role: 'label' },
  rowName: { role: 'label' },
  measurement: { role: 'feature' },
} satisfies Record<string, Reason>;

export type RoleReason = keyof typeof REASONS;

export type WordCounts = [word: string, count: number][];

export interface ColumnSummary extends Pick<Declared, 'description' | 'partOf'> {
  name: string;
  /** What each row of a header of several calls it. Saved work may know it by such a name. */
  levelNames?: (string | undefined)[];
  /** Scree's guess. */
  role: Role;
  /** `numbers` for a column that is mostly numbers. */
  content: 'numbers' | 'text' | 'empty';
  /** Whether it holds at least two different numbers. */
  canBeFeature: boolean;
  missing: number;
  /** Its cells that are not written as numbers, where few of them differ. */
  words?: WordCounts;
  /** Whether those are answers that wait for numbers. */
  isAnswer?: boolean;
  /** About how many characters wide its name and first cells are. */
  characters: number;
}

export interface Column extends Omit<ColumnSummary, 'characters'> {
  reason: RoleReason;
}
