import { uniqueNames } from '#shared/table/column-names';
import { noteOn, type Note } from '#shared/table/note';
import type { RowsPart } from '#shared/table/write/encode-rows';
import type { Size } from '#shared/table/write/output-forms';

/** A table on its way to a file, in any form. */
export interface OutputTable extends Size {
  /** Of its sheet. */
  name: string;
  header: string[];
  labelCount: number;
  /** Nothing is computed until they are asked for. */
  parts: AsyncIterable<RowsPart> | Iterable<RowsPart>;
  notes: Note[];
  /** A workbook then shows its numbers as they are printed. */
  isPrinted?: boolean;
}

/** The table's own columns give way where one is named like a computed one. */
export function headedBy(labelNames: string[], numberNames: string[], originals: string[] = []) {
  const [own, computed] = [[...labelNames, ...originals], uniqueNames(numberNames)];
  const leading = uniqueNames([...computed, ...own]).slice(computed.length);
  const renamed = leading.filter((name, index) => name !== own[index]);
  const notes = noteOn('labelsRenamed', 'info', renamed);
  const header = [...leading, ...computed];
  return { header, columns: header.length, labelCount: labelNames.length, notes };
}

/** Several tables may have the same to say. */
export const distinctNotes = (notes: Note[]): Note[] => [
  ...new Map(notes.map((note) => [JSON.stringify(note), note])).values(),
];
