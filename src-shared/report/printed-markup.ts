// The styles are inline, since a word processor takes no others from the clipboard.
import { element } from '#shared/charts/draw/svg-marks';
import {
  cellsOf,
  headingCells,
  type PrintedCell,
  type PrintedRow,
  type PrintedTable,
} from '#shared/charts/printed/printed-table';
import { htmlOf, tag, type Markup } from './markup';

const RULE = '1px solid black';

/** With a rule above and below the headings, above any footer and at the end, and no others. */
export function printedMarkup(table: PrintedTable, labelOf: (text: string) => string): Markup {
  const line = (name: string, cells: PrintedCell[], isFirst: boolean, isLast: boolean) => {
    const rules = `border:none;${isFirst ? `border-top:${RULE};` : ''}${isLast ? `border-bottom:${RULE};` : ''}`;
    const html = cells.map(({ text, isNumber, isStrong }) => {
      const shown = isNumber && name === 'td' ? text : labelOf(text);
      const style = `${rules}padding:1px 5px;text-align:${isNumber ? 'right' : 'left'}`;
      const attributes = { style, class: isNumber ? 'value' : 'label' };
      return element(name, attributes, htmlOf(isStrong && text ? tag('strong', shown) : shown));
    });
    return tag('tr', { html: html.join('') });
  };
  const body = (rows: PrintedRow[]) =>
    rows.length > 0 &&
    tag(
      'tbody',
      rows.map((row, at) => line('td', cellsOf(table, row), false, at === rows.length - 1)),
    );
  const parts = [
    tag('thead', line('th', headingCells(table), true, true)),
    body(table.rows),
    body(table.footer),
  ];
  const attributes = { class: 'printed', style: 'border-collapse:collapse' };
  return { html: element('table', attributes, htmlOf(parts)) };
}
