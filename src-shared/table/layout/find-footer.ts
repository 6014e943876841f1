import type { Note } from '../../note';
import { ProblemError } from '../../problem';
import { isRagged, readRecord, recordStartsFromTheEnd } from '../records';
import type { Layout } from './find-layout';
import { describeRow, rowExcerpt, type SampleRow } from './sample';

export interface Footer {
  /** Where the data rows end, within the tail. */
  end: number;
  rows: number;
  notes: Note[];
}

const NOTE_OPENING =
  /^(?:[#*©†]|\/\/|```|(?:data )?(?:sources?|notes?|quelle|fuente|fonte)\b|注|(?:数据|资料)?来源)/i;
const SUMMARY_NAME = /^(?:(?:grand )?totals?|sum|summe|gesamt|mean|average|moyenne|合计|总计):?$/i;

/** Finds the notes, totals and empty rows that end a file. `tail` begins with a whole record. */
export function findFooter(tail: Uint8Array, layout: Layout, chosenRows?: number): Footer {
  let end = tail.length;
  let rows = 0;
  let top: SampleRow | undefined;
  let seen = 0;
  let below: SampleRow | undefined;
  const cutAt = (row: SampleRow) => ([end, rows, top] = [row.start, seen, row]);

  for (const row of rowsFromTheEnd(tail, layout)) {
    if (row.used === 0) {
      // An empty row sets off whatever is below it and holds no numbers.
      if (below && chosenRows === undefined) cutAt(below);
      if (row.end === end) end = row.start;
      continue;
    }
    if (chosenRows === undefined ? holdsData(row, layout) : seen === chosenRows) break;
    seen++;
    below = row;
    if (chosenRows !== undefined || isNote(row, layout)) cutAt(row);
  }
  if (chosenRows !== undefined && seen < chosenRows) {
    throw new ProblemError('footerTooLong', { rows: chosenRows, most: seen });
  }
  if (!top) return { end, rows, notes: [] };
  const note: Note = {
    code: 'rowsBelow',
    level: top.numbers > 0 && chosenRows === undefined ? 'warning' : 'info',
    params: { count: rows, text: rowExcerpt(top) },
    remedy: { label: 'readAsData', reading: { footerRows: 0 } },
  };
  return { end, rows, notes: [note] };
}

function* rowsFromTheEnd(tail: Uint8Array, { format }: Layout): Generator<SampleRow> {
  try {
    for (const start of recordStartsFromTheEnd(tail, format.delimiter.charCodeAt(0))) {
      yield describeRow(readRecord(tail, start, 0, format));
    }
  } catch {
    // Reading the rows reports the fault, with its line.
  }
}

function holdsData(row: SampleRow, layout: Layout): boolean {
  if (isSummary(row, layout)) return false;
  if (isRagged(row.cells, layout.format.columns) && opensLikeNote(row, layout)) return false;
  return row.kinds.some((kind, column) => kind === 'number' && layout.numeric[column]);
}

/** A full row with a name and no numbers is a row of missing values, unless it reads as a note. */
function isNote(row: SampleRow, layout: Layout): boolean {
  const isLoneText = row.kinds[0] === 'word' && row.used === 1;
  return (
    isSummary(row, layout) ||
    opensLikeNote(row, layout) ||
    (isRagged(row.cells, layout.format.columns) &&
      row.kinds[0] === 'word' &&
      !row.kinds.includes('marker')) ||
    (isLoneText && layout.numeric[0])
  );
}

function isSummary({ cells }: SampleRow, { firstRows }: Layout): boolean {
  const named = (row: string[]) => SUMMARY_NAME.test(row.find((cell) => cell !== '')?.trim() ?? '');
  return named(cells) && !named(firstRows.at(0)?.cells ?? cells);
}

/** Unlike the first cells of the first data rows: far longer, or with a note's opening or a colon. */
function opensLikeNote({ cells: [text] }: SampleRow, { firstRows }: Layout): boolean {
  const usual = firstRows.filter((row) => row.numbers > 0).map((row) => row.cells[0]);
  const longest = Math.max(20, ...usual.map((cell) => cell.length));
  const isMarked = (cell: string) => NOTE_OPENING.test(cell.trim()) || /\p{L}[:：]/u.test(cell);
  return text.length > 2 * longest || (isMarked(text) && !usual.some(isMarked));
}
