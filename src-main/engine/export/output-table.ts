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
}

/** A label gives way where it is named like a column of numbers. */
export function headedBy(labelNames: string[], numberNames: string[]) {
  const numeric = uniqueNames(numberNames);
  const labels = uniqueNames([...numeric, ...labelNames]).slice(numeric.length);
  const renamed = labels.filter((name, index) => name !== labelNames[index]);
  const notes = noteOn('labelsRenamed', 'info', renamed);
  const header = [...labels, ...numeric];
  return { header, columns: header.length, labelCount: labels.length, notes };
}
