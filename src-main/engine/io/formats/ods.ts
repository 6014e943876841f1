// OpenDocument spreadsheets, whose sheets all lie in one XML file.
import { gridCell } from './grid-text';
import { isoText } from './sheet-dates';
import { SHEET_ENDS, type SheetGrid, type SheetOutline } from './sheet-grid';
import type { WorkbookParts } from './workbook-parts';
import { localName, unescaped, type Attributes, type XmlListener } from './xml';

export const ODS_CONTENT = '/content.xml';

/** What lies in these is no cell's value: comments, drawings, guides to pronunciation, caches. */
const ASIDES = new Set(['annotation', 'frame', 'custom-shape', 'shapes', 'ruby-text', 'dde-links']);
const CELLS = new Set(['table-cell', 'covered-table-cell']);
const SPACES = new Set(['s', 'tab', 'line-break']);

function withoutPrefixes(attributes: Attributes): Attributes {
  const local: Attributes = {};
  for (const name in attributes) local[localName(name)] = attributes[name];
  return local;
}

/** Hears only of what lies outside the asides. */
function withoutAsides(listener: XmlListener): XmlListener {
  let depth = 0;
  return {
    open(tag, attributes) {
      if (depth > 0 || ASIDES.has(tag)) depth++;
      else listener.open(tag, () => withoutPrefixes(attributes()));
    },
    text: (text) => depth > 0 || listener.text?.(text),
    close: (tag, text) => (depth > 0 ? depth-- : listener.close?.(tag, text)),
  };
}

function repeats(count = '1'): number {
  if (!/^[1-9]\d{0,8}$/.test(count)) throw new Error(`something is repeated ${count} times`);
  return Number(count);
}

function valueOf(cell: Attributes, shown: string): number | string {
  const type = cell['value-type'];
  if (type === 'error') return '';
  if (type === 'boolean') return gridCell(cell['boolean-value'] === 'true');
  const moment = type === 'date' || type === 'time' ? cell[`${type}-value`] : undefined;
  if (moment) return gridCell(isoText(moment, undefined));
  if (type !== 'string' && cell.value?.trim()) {
    if (Number.isNaN(Number(cell.value))) throw new Error(`${cell.value} is no number`);
    return Number(cell.value);
  }
  return gridCell(unescaped(cell['string-value']) || shown);
}

function sheetListener(wanted: number, grid: SheetGrid): XmlListener {
  let [sheet, row, column] = [-1, 1, 1];
  let [rowAttributes, cell]: Attributes[] = [{}, {}];
  let paragraphs: string[] = [];
  let isInParagraph = false;
  const text = (more: string) => isInParagraph && (paragraphs[paragraphs.length - 1] += more);
  return {
    text,
    open(tag, attributes) {
      if (tag === 'table') sheet++;
      if (sheet !== wanted) return;
      if (CELLS.has(tag)) [cell, paragraphs] = [attributes(), []];
      else if (tag === 'p') isInParagraph = paragraphs.push('') > 0;
      else if (tag === 'table-row') [rowAttributes, column] = [attributes(), 1];
      else if (SPACES.has(tag))
        text(tag === 'line-break' ? '\n' : ' '.repeat(Math.min(repeats(attributes().c), 255)));
    },
    close(tag) {
      if (sheet !== wanted) return;
      if (tag === 'p') isInParagraph = false;
      else if (CELLS.has(tag)) {
        const times = repeats(cell['number-columns-repeated']);
        grid.put(column, valueOf(cell, paragraphs.join('\n')), times);
        column += times;
      } else if (tag === 'table-row') {
        const { visibility = 'visible', 'number-rows-repeated': count } = rowAttributes;
        const times = repeats(count);
        grid.endRow(row, visibility !== 'visible', times);
        row += times;
        if (row > 8 * SHEET_ENDS.rows + 1) throw new Error(`${grid.name}!${row}:${row}`);
      }
    },
  };
}

export async function odsSheets(parts: WorkbookParts): Promise<SheetOutline[]> {
  parts.checkSize();
  const read = (listener: XmlListener) => parts.read(ODS_CONTENT, withoutAsides(listener));
  const sheets: SheetOutline[] = [];
  const hiddenStyles = new Set<string | undefined>();
  let style: string | undefined;
  await read({
    open(tag, attributes) {
      if (tag === 'style') style = attributes().name ?? '';
      if (tag === 'table-properties' && attributes().display === 'false') hiddenStyles.add(style);
      if (tag !== 'table') return;
      const [at, { name = `${at + 1}`, 'style-name': used }] = [sheets.length, attributes()];
      const fill = (grid: SheetGrid) => read(sheetListener(at, grid));
      sheets.push({ name: unescaped(name), isHidden: hiddenStyles.has(used), fill });
    },
  });
  return sheets;
}
