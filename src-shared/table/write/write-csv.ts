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

  let guarded = 0;
  const openings = Array.from({ length: numbers.rows }, (_, row) => {
    let opening = '';
    for (const column of labels) {
      const text = column[row] ?? '';
      const safe = format.rawText ? text : guardFormula(text);
      if (safe !== text) guarded++;
      opening += quoteCell(safe) + delimiter;
    }
    // Readers pass over an empty line, which would move every later score up a row.
    return opening || (Number.isNaN(numbers.values[row]) ? '""' : '');
  });
  const mostBytes = openings.reduce((sum, opening) => sum + 3 * opening.length, bytes.length);
  const output = new Uint8Array(mostBytes);
  let end = 0;
  openings.forEach((opening, row) => {
    end += utf8Encoder.encodeInto(opening, output.subarray(end)).written;
    const line = bytes.subarray(row === 0 ? 0 : rowEnds[row - 1], rowEnds[row]);
    output.set(line, end);
    end += line.length;
  });
  return { bytes: output.subarray(0, end), guarded };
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
