import type { Matrix } from '#shared/numeric/matrix';
import { isNumber } from '#shared/table/parse/read-number';
import { utf8Encoder } from '#shared/table/parse/utf8';
import type { CsvStyle, DecimalMark } from '#shared/table/settings';
import { writeNumberRows } from './write-numbers';

export interface CsvFormat {
  style: CsvStyle;
  /** Significant digits. */
  digits: number;
  /** Leave text as it is even where a spreadsheet would run it. */
  rawText: boolean;
}

export const DEFAULT_DIGITS = 15;
const [QUOTE, LAST_ASCII] = [0x22, 0x7f];

export const csvFormatOf = (style: CsvStyle): CsvFormat => ({
  style,
  digits: DEFAULT_DIGITS,
  rawText: false,
});

const STYLES: Record<CsvStyle, { opening: string; delimiter: string; decimal: DecimalMark }> = {
  plain: { opening: '', delimiter: ',', decimal: '.' },
  excel: { opening: '\ufeff', delimiter: ',', decimal: '.' },
  'excel-semicolon': { opening: '\ufeff', delimiter: ';', decimal: ',' },
};

const FORMULA_OPENING = /^(?:[\t\r]|\s*[-+=@＝＋－＠])/;

/** Puts an apostrophe before text that a spreadsheet would run. Signed numbers stay numbers. */
export function guardFormula(text: string): string {
  if (!FORMULA_OPENING.test(text)) return text;
  return isNumber(text) || /^[-+]$/.test(text) ? text : `'${text}`;
}

/** The text as it was before `guardFormula`, or before `guardNames` gave it several apostrophes. */
export function unguarded(text: string): string {
  const bare = text.replace(/^'+/, '');
  return guardFormula(bare) === bare ? text : bare;
}

/** A guarded name gets further apostrophes where it would be another column's name. */
export function guardNames(names: readonly string[]): string[] {
  const taken = new Set(names);
  return names.map((name) => {
    let safe = guardFormula(name);
    while (safe !== name && taken.has(safe)) safe = `'${safe}`;
    return safe;
  });
}

/** Semicolons and tabs are quoted in every style: some spreadsheet splits at each of them. */
const NEEDS_QUOTES = /[",;\t\r\n]|^ | $/;

export function quoteCell(text: string): string {
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export interface CsvPart {
  bytes: Uint8Array;
  /** The cells that were given an apostrophe. */
  guarded: number;
}

export function writeHeader(names: readonly string[], format: CsvFormat): CsvPart {
  const { opening, delimiter } = STYLES[format.style];
  const written = format.rawText ? names : guardNames(names);
  return {
    bytes: utf8Encoder.encode(`${opening}${written.map(quoteCell).join(delimiter)}\n`),
    guarded: written.filter((name, column) => name !== names[column]).length,
  };
}

/** Each row's labels (given by column), then its numbers. The bytes are a copy. */
export function writeRows(
  labels: (string | undefined)[][],
  numbers: Matrix,
  format: CsvFormat,
): CsvPart {
  const { delimiter, decimal } = STYLES[format.style];
  const { bytes, rowEnds } = writeNumberRows(numbers, {
    digits: format.digits,
    delimiter,
    decimal,
  });
  if (labels.length === 0 && numbers.columns > 1) return { bytes: bytes.slice(), guarded: 0 };

  let [guarded, room] = [0, bytes.length + 2 * numbers.rows];
  const columns = labels.map((column) =>
    Array.from({ length: numbers.rows }, (_, row) => {
      const text = column[row] ?? '';
      const safe = format.rawText ? text : guardFormula(text);
      if (safe !== text) guarded++;
      room += 3 * safe.length + 3;
      return safe;
    }),
  );
  // The numbers wait at the end, and each row of them moves down to its place.
  const [output, waiting] = [new Uint8Array(room), room - bytes.length];
  output.set(bytes, waiting);
  let end = 0;
  for (let row = 0, start = 0; row < numbers.rows; start = rowEnds[row++]) {
    for (const texts of columns) {
      end = putCell(texts[row], output, end);
      output[end++] = delimiter.charCodeAt(0);
    }
    // Readers pass over an empty line, which would move every later score up a row.
    if (columns.length === 0 && Number.isNaN(numbers.values[row]))
      output.fill(QUOTE, end, (end += 2));
    output.copyWithin(end, waiting + start, waiting + rowEnds[row]);
    end += rowEnds[row] - start;
  }
  return { bytes: output.subarray(0, end), guarded };
}

/** Encodes `quoteCell(text)`, and returns where it ends. Building and encoding a string is slow. */
function putCell(text: string, output: Uint8Array, start: number): number {
  const isQuoted = NEEDS_QUOTES.test(text);
  let end = start;
  if (isQuoted) output[end++] = QUOTE;
  for (let at = 0; at < text.length; at++) {
    const code = (output[end++] = text.charCodeAt(at));
    if (code > LAST_ASCII)
      return start + utf8Encoder.encodeInto(quoteCell(text), output.subarray(start)).written;
    if (code === QUOTE) output[end++] = QUOTE;
  }
  if (isQuoted) output[end++] = QUOTE;
  return end;
}

/** A whole small table of numbers. A null or NaN is an empty cell. */
export function writeTable(
  names: readonly string[],
  rows: (number | null)[][],
  format: CsvFormat,
): Uint8Array[] {
  const values = Float64Array.from(rows.flat(), (value) => value ?? NaN);
  const numbers = { rows: rows.length, columns: names.length, values };
  return [writeHeader(names, format).bytes, writeRows([], numbers, format).bytes];
}
