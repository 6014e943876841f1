import { ProblemError } from '#shared/messages/problem';
import type { Note } from '#shared/table/note';
import { readRecord, recordStartsFromTheEnd } from '#shared/table/parse/records';
import type { ReadingOptions } from '#shared/table/settings';
import { FOOTER } from './detectors';
import { allFindings } from './evidence/detector';
import type { Footer, Layout } from './evidence/layout';
import {
  describeRow,
  isMeasure,
  kindTest,
  rowExcerpt,
  type CellKind,
  type SampleRow,
} from './evidence/sample';
import type { Verdict } from './footer/footer-detector';

const LAST = { rows: 60, cells: 20_000 };

/** A row that a filter hides comes as a line without even a separator. */
const isHidden = ({ cells, used }: SampleRow) => used === 0 && cells.length === 1;

/** Finds the notes, totals and empty rows that end a file. `tail` begins with a whole record. */
export function findFooter(tail: Uint8Array, layout: Layout, options: ReadingOptions): Footer {
  const chosenRows = options.lastRow ? 0 : options.footerRows;
  const kindOf = kindTest(options);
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

  for (const row of rowsFromTheEnd(tail, layout, kindOf)) {
    if (options.skipHiddenRows && isHidden(row) && row.end !== end) continue;
    if (row.used === 0) {
      // An empty row sets off whatever is below it and is no sure row of data, but not one row
      // of numbers alone: some files are double-spaced.
      const isAlone = withNumbers === 1 && !cutsNumbers && below?.numbers !== 0;
      if (below && chosenRows === undefined && !isAlone) cutAt(below);
      if (row.end === end) end = row.start;
      continue;
    }
    last ??= row;
    const verdicts = allFindings(FOOTER, { row, layout }, options);
    const says = (claim: keyof Verdict) => verdicts.some((verdict) => verdict[claim]);
    const hasValues = row.cells.some(
      (cell, at) => layout.numeric[at] && (row.kinds[at] === 'number' || isMeasure(cell)),
    );
    if (chosenRows === undefined ? hasValues && !says('despiteNumbers') : seen === chosenRows)
      break;
    seen++;
    below = row;
    // Rows that may be data are not given up for a mere remark above them.
    const begins = says('isTotal') || (says('isNote') && (withNumbers === 0 || cutsNumbers));
    if (row.numbers > 0) withNumbers++;
    if (begins || chosenRows !== undefined) cutAt(row);
  }
  if (chosenRows !== undefined && seen < chosenRows) {
    throw new ProblemError('footerTooLong', { rows: chosenRows, most: seen });
  }
  if (options.lastRow || (options.keepEmptyRows && !top)) end = tail.length;
  const lastRows: SampleRow[] = [];
  for (const row of rowsFromTheEnd(tail.subarray(0, end), layout, kindOf)) {
    if (lastRows.push(row) >= Math.min(LAST.rows, LAST.cells / layout.names.length)) break;
  }
  // A count of rows cannot move an end that was chosen by its line.
  const footer = { end, rows, lastRows, lastCells: options.lastRow ? [] : (last?.cells ?? []) };
  if (!top) return { ...footer, notes: [] };
  const note: Note = {
    code: 'rowsBelow',
    level: cutsNumbers && chosenRows === undefined ? 'warning' : 'info',
    params: { count: rows, text: rowExcerpt(top) },
    remedy:
      chosenRows === undefined ? { label: 'readAsData', reading: { footerRows: 0 } } : undefined,
  };
  return { ...footer, notes: [note] };
}

function* rowsFromTheEnd(
  tail: Uint8Array,
  { format }: Layout,
  kindOf: (cell: string) => CellKind,
): Generator<SampleRow> {
  try {
    for (const start of recordStartsFromTheEnd(tail, format.delimiter.charCodeAt(0))) {
      yield describeRow(readRecord(tail, start, 0, format), kindOf);
    }
  } catch {
    // Reading the rows reports the fault, with its line.
  }
}
