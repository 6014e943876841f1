import { detectorOf } from '#shared/table/detect/evidence/detector';
import { rowExcerpt, type SampleRow } from '#shared/table/detect/evidence/sample';
import type { Note, NoteCode } from '#shared/table/note';

export interface RowUnderHeader {
  row: SampleRow;
  header: SampleRow;
  /** The rows between the header and this one, and those after it. */
  between: SampleRow[];
  below: SampleRow[];
  numeric: boolean[];
  /** Rows of words then describe the samples, and become labels. */
  isTransposed: boolean;
}

interface HeaderPart {
  /** They replace those of the header. */
  names?: string[];
  /** An empty row under this one belongs to the header too. */
  endsInBlank?: boolean;
}

/** A row that is found is passed over. */
export const underHeaderDetector = detectorOf<RowUnderHeader, HeaderPart>('firstRow');

export function passOver(row: SampleRow, code: NoteCode = 'underHeader'): { notes: Note[] } {
  const params = { line: row.line, text: rowExcerpt(row) };
  const remedy = { label: 'readAsData', reading: { firstRow: row.line } } as const;
  return { notes: [{ code, level: row.numbers > 0 ? 'warning' : 'info', params, remedy }] };
}

/** What is written in place of a measurement. */
const REMARK =
  /^(?:lost|pending|broken|failed|refused|unknown|traces?|tbd|bdl|b?lo[dq]|n\.?q\.?|not \w+ed)$/i;

/** A row without numbers is a sample if it has remarks, or gaps or a label like those of others. */
export function isLikeData({ row: { cells, kinds }, below, numeric }: RowUnderHeader): boolean {
  const data = below.filter(({ numbers }) => numbers > 0);
  const gaps = new Set(
    data.flatMap((row) => row.cells.filter((_, at) => numeric[at] && row.kinds[at] !== 'empty')),
  );
  const label = numeric.indexOf(false);
  const pattern = (cell = '') => cell.replace(/\d+/g, '0');
  return (
    cells.some((cell, column) => numeric[column] && (REMARK.test(cell.trim()) || gaps.has(cell))) ||
    (kinds[label] === 'word' &&
      data.some((row) => pattern(row.cells[label]) === pattern(cells[label])))
  );
}

export function lacksLabel({ row: { kinds }, below, numeric }: RowUnderHeader): boolean {
  const label = numeric.indexOf(false);
  return kinds[label] === 'empty' && below.slice(-10).every((row) => row.kinds[label] === 'word');
}
