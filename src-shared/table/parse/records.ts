import Papa from 'papaparse';
import { ProblemError } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import { utf8Decoder } from './utf8';

export const LINE_FEED = 10;
const RETURN = 13;
const SPACE = 32;
const QUOTE = 34;

/** The bytes ended inside a quoted cell. */
const OPEN_QUOTE = -1;
/** A quote closed in the middle of a later cell, so an earlier one was never closed. */
export const BROKEN_QUOTE = -2;

export const isLineEnd = (byte: number): boolean => byte === LINE_FEED || byte === RETURN;

export function afterLineEnd(bytes: Uint8Array, at: number): number {
  return Math.min(bytes.length, at + (bytes[at] === RETURN && bytes[at + 1] === LINE_FEED ? 2 : 1));
}

/** Where the record at `start` ends, its line end included. Any kind of line end counts. */
export function findRecordEnd(bytes: Uint8Array, start: number, delimiter: number): number {
  let at = start;
  for (;;) {
    while (bytes[at] === SPACE) at++;
    if (bytes[at] === QUOTE) {
      at = afterQuotedPart(bytes, at, delimiter);
      if (at < 0) return at;
    }
    while (at < bytes.length && bytes[at] !== delimiter && !isLineEnd(bytes[at])) at++;
    if (bytes[at] !== delimiter) return afterLineEnd(bytes, at);
    at++;
  }
}

function afterQuotedPart(bytes: Uint8Array, opening: number, delimiter: number): number {
  let spansCells = false;
  for (let at = opening + 1; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte !== QUOTE) spansCells ||= byte === delimiter || isLineEnd(byte);
    else if (bytes[++at] !== QUOTE) {
      while (bytes[at] === SPACE) at++;
      const endsCell = at >= bytes.length || bytes[at] === delimiter || isLineEnd(bytes[at]);
      // Text such as `"Big" Joe` is harmless, and is read as typed.
      return endsCell || !spansCells ? at : BROKEN_QUOTE;
    }
  }
  return OPEN_QUOTE;
}

/**
 * Where each quoted cell starts and ends, one after the other, as `findRecordEnd` sees them. One
 * that is not closed ends at Infinity. It leaps from quote to quote, so numbers cost next to nothing.
 */
export function quotedStretches(bytes: Uint8Array, delimiter: number): number[] {
  const edges: number[] = [];
  for (let at = bytes.indexOf(QUOTE); at >= 0;) {
    let before = at - 1;
    while (before >= 0 && bytes[before] === SPACE) before--;
    const opens = before < 0 || bytes[before] === delimiter || isLineEnd(bytes[before]);
    const end = opens ? afterQuotedPart(bytes, at, delimiter) : at + 1;
    if (end < 0) return [...edges, at, Infinity];
    if (opens) edges.push(at, end);
    at = bytes[end + 1] === QUOTE && bytes[end] !== QUOTE ? end + 1 : bytes.indexOf(QUOTE, end);
  }
  return edges;
}

/** Yields nothing where the quotes are broken. */
export function* recordStartsFromTheEnd(bytes: Uint8Array, delimiter: number): Generator<number> {
  if (bytes.includes(QUOTE)) {
    // Only from the front can a line break inside quotes be told from the end of a record.
    const starts: number[] = [];
    for (let start = 0; start < bytes.length; start = findRecordEnd(bytes, start, delimiter)) {
      if (start < 0) return;
      starts.push(start);
    }
    yield* starts.reverse();
    return;
  }
  for (let at = bytes.length - 1; at >= 0; at--) {
    if (at === 0 || (isLineEnd(bytes[at - 1]) && afterLineEnd(bytes, at - 1) === at)) yield at;
  }
}

export interface TextRecord {
  cells: string[];
  /** Byte offsets. */
  start: number;
  end: number;
  /** Where it starts, and how many lines it takes. */
  line: number;
  lines: number;
}

/** A byte offset, and the line that starts there. */
export type Place = Pick<TextRecord, 'start' | 'line'>;

export interface RecordSyntax {
  delimiter: string;
  /** In a sheet a line break inside a cell does not start a new row. */
  countsRows: boolean;
}

export function readRecord(
  bytes: Uint8Array,
  start: number,
  line: number,
  { delimiter, countsRows }: RecordSyntax,
): TextRecord {
  const end = findRecordEnd(bytes, start, delimiter.charCodeAt(0));
  if (end < 0) throw new ProblemError('unclosedQuote', { line });
  const text = utf8Decoder.decode(bytes.subarray(start, end)).replace(/\r?\n$|\r$/, '');
  const cells = splitRecord(text, delimiter);
  if (end - start > LIMITS.cellBytes && cells.some((cell) => cell.length > LIMITS.cellBytes)) {
    throw new ProblemError('cellTooLarge', { line });
  }
  const lines = countsRows ? 1 : text.split(/\r\n?|\n/).length;
  return { cells, start, end, line, lines };
}

export function* readRecords(
  bytes: Uint8Array,
  syntax: RecordSyntax,
  from = { start: 0, line: 1 },
): Generator<TextRecord> {
  for (let { start, line } = from; start < bytes.length;) {
    const record = readRecord(bytes, start, line, syntax);
    yield record;
    start = record.end;
    line += record.lines;
  }
}

export function splitRecord(text: string, delimiter: string): string[] {
  if (!text.includes('"')) return text.split(delimiter);
  const { data } = Papa.parse<string[]>(standardQuoting(text, delimiter), {
    delimiter,
    newline: '\n',
  });
  return data[0];
}

/** Mends what people type and papaparse does not take: spaces around quotes, and `"Big" Joe`. */
function standardQuoting(text: string, delimiter: string): string {
  const cell = new RegExp(
    `(?<=^|[${delimiter}])(?: *("[^"]*(?:""[^"]*)*") *(?=[${delimiter}]|$)|( *"[^${delimiter}]*))`,
    'g',
  );
  return text.replace(
    cell,
    (_all, quoted: string | undefined, typed: string) =>
      quoted ?? `"${typed.replaceAll('"', '""')}"`,
  );
}

export const isBlank = (cell: string): boolean => cell.trim() === '';

/** The count of cells without the empty ones at the end. */
export function usedLength(cells: readonly string[]): number {
  let length = cells.length;
  while (length > 0 && isBlank(cells[length - 1])) length--;
  return length;
}

/** Separators at the end of a row are harmless. */
export function isRagged(cells: readonly string[], columns: number): boolean {
  return cells.length < columns || usedLength(cells) > columns;
}
