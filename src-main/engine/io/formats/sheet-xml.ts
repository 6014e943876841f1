import { ProblemError } from '#shared/messages/problem';
import { clamp } from '#shared/numeric/clamp';
import { LIMITS } from '#shared/table/limits';
import type { Cells } from '#shared/table/write/encode-rows';
import { lettersOf } from './sheet-grid';

export interface Sheet {
  name: string;
  header: string[];
  labelCount: number;
  /** Without the header. */
  rows: number;
  parts: AsyncIterable<Cells>;
  /** Its numbers show two decimals. */
  isPrinted?: boolean;
}

/** In characters. */
const WIDTH = { least: 13, most: 40, padding: 2, rowsMeasured: 100 };
/** So that a Cancel is heard soon. */
const CHARACTERS_IN_PIECE = 2 ** 20;

const font = (weight = '') => `<font>${weight}<sz val="11"/><name val="Calibri"/></font>`;
const heading = (side: string) =>
  `<xf fontId="1" applyFont="1" applyAlignment="1"><alignment horizontal="${side}"/></xf>`;
/** Excel needs both fills and the border, though no cell has them. */
export const STYLES =
  `<fonts count="2">${font()}${font('<b/>')}</fonts>` +
  '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>' +
  '<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>' +
  `<cellXfs count="4"><xf/>${heading('left')}${heading('right')}<xf numFmtId="2" applyNumberFormat="1"/></cellXfs>` +
  '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>';
const STYLE = { leftHeading: ' s="1"', rightHeading: ' s="2"', twoDecimals: ' s="3"' };

/** What XML drops or changes, and an underscore that would be taken for the escape of such. */
const NEEDS_ESCAPE =
  /(?![\t\n\x7f-\x9f])[\p{Cc}\p{Noncharacter_Code_Point}]|_(?=x[\da-fA-F]{4}_)/gu;

const escaped = (found: string) =>
  found.replace(/[^]/g, (unit) => {
    return `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  });

export const xmlText = (text: string): string =>
  text.replace(NEEDS_ESCAPE, escaped).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Text is stored as text, so no spreadsheet runs it. Numbers keep every digit. */
export async function* sheetXml(sheet: Sheet, namespace: string): AsyncGenerator<string> {
  const { name, header, labelCount, isPrinted } = sheet;
  const letters = header.map((_, column) => lettersOf(column + 1));
  let line = 1;

  function textCell(text: string | undefined, column: number, style = '') {
    if (!text) return '';
    const limit = LIMITS.sheetCellCharacters;
    if (text.length > limit)
      throw new ProblemError('sheetCellTooLong', { sheet: name, row: line, limit });
    return `<c r="${letters[column]}${line}"${style} t="inlineStr"><is><t xml:space="preserve">${xmlText(text)}</t></is></c>`;
  }

  function numberCell(value: number, column: number) {
    const style = isPrinted && !Number.isInteger(value) ? STYLE.twoDecimals : '';
    return Number.isFinite(value)
      ? `<c r="${letters[column]}${line}"${style}><v>${value}</v></c>`
      : '';
  }

  const opening = (labels: Cells['labels']) =>
    `<worksheet ${namespace}><dimension ref="A1:${letters.at(-1)}${sheet.rows + 1}"/>` +
    '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>' +
    `<cols>${header.map((text, column) => widthXml(column, text, labels.at(column))).join('')}</cols><sheetData><row r="1">` +
    header
      .map((text, at) =>
        textCell(text, at, STYLE[at < labelCount ? 'leftHeading' : 'rightHeading']),
      )
      .join('') +
    '</row>';

  let xml = '';
  for await (const { labels, numbers } of sheet.parts) {
    if (line === 1) xml = opening(labels);
    for (let row = 0, at = 0; row < numbers.rows; row++) {
      xml += `<row r="${++line}">`;
      let column = 0;
      for (const texts of labels) xml += textCell(texts[row], column++);
      while (column < header.length) xml += numberCell(numbers.values[at++], column++);
      xml += '</row>';
      if (xml.length < CHARACTERS_IN_PIECE) continue;
      yield xml;
      xml = '';
    }
  }
  yield `${line === 1 ? opening([]) : xml}</sheetData></worksheet>`;
}

function widthXml(column: number, name: string, texts: (string | undefined)[] = []): string {
  const lengths = [name, ...texts.slice(0, WIDTH.rowsMeasured)].map((text = '') => text.length);
  const width = clamp(Math.max(...lengths) + WIDTH.padding, WIDTH.least, WIDTH.most);
  return `<col min="${column + 1}" max="${column + 1}" width="${width}" customWidth="1"/>`;
}
