import writeXlsxFile, { type Row } from 'write-excel-file/node';
import { ProblemError } from '#shared/messages/problem';
import { rowOf } from '#shared/numeric/matrix';
import { LIMITS } from '#shared/table/limits';
import type { Cells } from '#shared/table/write/encode-rows';

export interface Sheet {
  name: string;
  header: string[];
  parts: Cells[];
  /** Its numbers show two decimals. */
  isPrinted?: boolean;
}

/** In characters. */
const WIDTH = { least: 13, most: 40, padding: 2, rowsMeasured: 100 };

/** What XML drops or changes, and an underscore that would be taken for the escape of such. */
const NEEDS_ESCAPE = /(?![\t\n])[\p{Cc}\p{Noncharacter_Code_Point}\ufffd]|_(?=x[\da-fA-F]{4}_)/gu;

const escaped = (found: string) =>
  found.replace(/[^]/g, (unit) => {
    return `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  });

/** Text is stored as text, so no spreadsheet runs it. Numbers keep every digit. */
export function workbookBytes(sheets: Sheet[]): Promise<Uint8Array> {
  return writeXlsxFile(
    sheets.map((sheet) => ({
      sheet: sheet.name,
      data: rowsOf(sheet),
      columns: widthsOf(sheet),
      stickyRowsCount: 1,
    })),
  ).toBuffer();
}

function rowsOf({ name, header, parts, isPrinted }: Sheet): Row[] {
  const rows: Row[] = [];
  function textCell(text = ''): string {
    if (text.length > LIMITS.sheetCellCharacters) {
      const limit = LIMITS.sheetCellCharacters;
      throw new ProblemError('sheetCellTooLong', { sheet: name, row: rows.length + 1, limit });
    }
    // The library files texts in a plain object, where "constructor" is taken. It drops the NUL.
    return text in {} ? `${text}\0` : text.replace(NEEDS_ESCAPE, escaped);
  }
  function numberCell(value: number) {
    if (!Number.isFinite(value)) return null;
    return isPrinted && !Number.isInteger(value) ? { value, type: Number, format: '0.00' } : value;
  }
  const labelCount = parts[0].labels.length;
  rows.push(
    header.map((text, column) => ({
      value: textCell(text),
      fontWeight: 'bold',
      align: column < labelCount ? 'left' : 'right',
    })),
  );
  for (const { labels, numbers } of parts) {
    for (let row = 0; row < numbers.rows; row++) {
      rows.push([
        ...labels.map((column) => textCell(column[row])),
        ...Array.from(rowOf(numbers, row), numberCell),
      ]);
    }
  }
  return rows;
}

function widthsOf({ header, parts }: Sheet) {
  return header.map((name, column) => {
    const texts = [name, ...(parts[0].labels.at(column)?.slice(0, WIDTH.rowsMeasured) ?? [])];
    const need = Math.max(...texts.map((text = '') => text.length)) + WIDTH.padding;
    return { width: Math.min(Math.max(need, WIDTH.least), WIDTH.most) };
  });
}
