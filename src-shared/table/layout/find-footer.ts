import type { Note } from '../../note';
import { ProblemError } from '../../problem';
import { isRagged, readRecord, recordStartsFromTheEnd } from '../records';
import type { Layout } from './find-layout';
import { describeRow, isSetting, rowExcerpt, type SampleRow } from './sample';

export interface Footer {
  /** Where the data rows end, within the tail. */
  end: number;
  rows: number;
  /** The last row that is read as data. */
  lastCells: string[];
  notes: Note[];
}

const NOTE_OPENING =
  /^(?:[#*©†]|\/\/|```|(?:data )?(?:sources?|notes?|quelle|fuente|fonte)\b|注|(?:数据|资料)?来源)/i;
const SUMMARY_NAME =
  /^(?:(?:grand )?totals?|totale|totaal|sum|summe|somme|gesamt|mean|average|avg|mittelwert|moyenne|promedio|median|minimum|maximum|variance|st(?:andar)?d?\.? ?dev(?:\.|iation)?|итого|合计|总计|合計|平均值?):?$/i;
/** Max may be a person and SD a state, so these do not start a footer by themselves. */
const SHORT_SUMMARY_NAME = /^(?:min|max|sd|std|sem?|var|cv|n|count)\.?:?$/i;

/** Finds the notes, totals and empty rows that end a file. `tail` begins with a whole record. */
export function findFooter(tail: Uint8Array, layout: Layout, chosenRows?: number): Footer {
  let end = tail.length;
  let rows = 0;
  let top: SampleRow | undefined;
  let seen = 0;
  let below: SampleRow | undefined;
  let last: SampleRow | undefined;
  let withNumbers = 0;
  let cutsNumbers = false;
  const cutAt = (row: SampleRow) => {
    [end, rows, top, cutsNumbers, last] = [row.start, seen, row, withNumbers > 0, undefined];
  };

  for (const row of rowsFromTheEnd(tail, layout)) {
    if (row.used === 0) {
      // An empty row sets off whatever is below it and is no sure row of data, but not one row
      // of numbers alone: some files are double-spaced.
      const isAlone = withNumbers === 1 && !cutsNumbers && below?.numbers !== 0;
      if (below && chosenRows === undefined && !isAlone) cutAt(below);
      if (row.end === end) end = row.start;
      continue;
    }
    last ??= row;
    if (chosenRows === undefined ? holdsData(row, layout) : seen === chosenRows) break;
    seen++;
    below = row;
    // Rows that may be data are not given up for a mere remark above them.
    const mayCut = withNumbers === 0 || cutsNumbers || isSummary(row, layout);
    if (row.numbers > 0) withNumbers++;
    if (chosenRows !== undefined || (mayCut && isNote(row, layout))) cutAt(row);
  }
  if (chosenRows !== undefined && seen < chosenRows) {
    throw new ProblemError('footerTooLong', { rows: chosenRows, most: seen });
  }
  const footer = { end, rows, lastCells: last?.cells ?? [] };
  if (!top) return { ...footer, notes: [] };
  const note: Note = {
    code: 'rowsBelow',
    level: cutsNumbers && chosenRows === undefined ? 'warning' : 'info',
    params: { count: rows, text: rowExcerpt(top) },
    remedy: { label: 'readAsData', reading: { footerRows: 0 } },
  };
  return { ...footer, notes: [note] };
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
  const { columns } = layout.format;
  if (isSummary(row, layout) || isSummary(row, layout, SHORT_SUMMARY_NAME)) return false;
  if (isRagged(row.cells, columns) && (isSetting(row) || opensLikeNote(row, layout))) return false;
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
      !(isSetting(row) && row.numbers > 0 && layout.numeric[1]) &&
      !row.kinds.includes('marker')) ||
    (isLoneText && layout.numeric[0])
  );
}

const nameOf = ({ cells }: SampleRow) => cells.find((cell) => cell !== '')?.trim() ?? '';

/** Not if the table opens with such a name, or has it more than once, as a rating "Average". */
function isSummary(row: SampleRow, { firstRows }: Layout, names = SUMMARY_NAME): boolean {
  const name = nameOf(row);
  return (
    names.test(name) &&
    !names.test(nameOf(firstRows.at(0) ?? row)) &&
    firstRows.filter((other) => nameOf(other) === name).length < 2
  );
}

const isMarked = (cell: string) => NOTE_OPENING.test(cell.trim()) || /\p{L}[:：]/u.test(cell);

/** Kept, since a text without numbers has every row of its last block held against them. */
const usualOpenings = new WeakMap<Layout, { longest: number; areMarked: boolean }>();

function usualOpeningsOf(layout: Layout) {
  let usual = usualOpenings.get(layout);
  if (!usual) {
    const cells = layout.firstRows.filter((row) => row.numbers > 0).map((row) => row.cells[0]);
    const longest = Math.max(20, ...cells.map((cell) => cell.length));
    usualOpenings.set(layout, (usual = { longest, areMarked: cells.some(isMarked) }));
  }
  return usual;
}

/** Unlike the first cells of the first data rows: far longer, or with a note's opening or a colon. */
function opensLikeNote({ cells: [text] }: SampleRow, layout: Layout): boolean {
  const { longest, areMarked } = usualOpeningsOf(layout);
  return text.length > 2 * longest || (isMarked(text) && !areMarked);
}
