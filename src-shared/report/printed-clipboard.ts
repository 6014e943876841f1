import { textsOf, type PrintedTable } from '#shared/charts/printed/printed-table';
import type { Rows } from '#shared/table/write/clipboard-text';
import { guardFormula } from '#shared/table/write/write-csv';
import { htmlOf, tag } from './markup';
import { printedMarkup } from './printed-markup';

/** For a word processor, with the title and the note. A spreadsheet takes it too, hence the guard. */
export const clipboardHtml = (table: PrintedTable): string =>
  htmlOf([
    { html: '<meta charset="utf-8">' },
    tag('p', tag('strong', table.title)),
    printedMarkup(table, guardFormula),
    table.note && tag('p', table.note),
  ]);

/** The numbers as they are printed, but as numbers, for a program that takes only plain text. */
export const clipboardRows = (table: PrintedTable): Rows =>
  textsOf(table).map((texts, row) =>
    texts.map((text, at) =>
      row === 0 || at < table.labelHeadings.length || text === ''
        ? text
        : Number(text.replaceAll('−', '-').replaceAll(',', '')),
    ),
  );
