import { formatBrief } from '#shared/charts/format';

export interface PrintedRow {
  /** It may have fewer than the table has headings for. */
  labels: string[];
  /** NaN is an empty cell. */
  values: ArrayLike<number>;
  /** The value that is set in bold. */
  strongAt?: number;
  /** Two decimals where there is none. */
  format?: (value: number, column: number) => string;
}

/** A table as a journal sets it. The window, the clipboard, files and the report all take this. */
export interface PrintedTable {
  title: string;
  labelHeadings: string[];
  headings: string[];
  rows: PrintedRow[];
  /** Under a rule, about each column as a whole. */
  footer: PrintedRow[];
  note: string;
}

export interface PrintedCell {
  text: string;
  isNumber: boolean;
  isStrong?: boolean;
}

export const headingCells = ({ labelHeadings, headings }: PrintedTable): PrintedCell[] => [
  ...labelHeadings.map((text) => ({ text, isNumber: false })),
  ...headings.map((text) => ({ text, isNumber: true })),
];

/** One for each heading. */
export function cellsOf(table: PrintedTable, row: PrintedRow): PrintedCell[] {
  const { labels, values, strongAt, format = (value) => formatBrief(value) } = row;
  return [
    ...table.labelHeadings.map((_, at) => ({ text: labels.at(at) ?? '', isNumber: false })),
    ...table.headings.map((_, at) => ({
      text: Number.isFinite(values[at]) ? format(values[at], at) : '',
      isNumber: true,
      isStrong: at === strongAt,
    })),
  ];
}

export const textsOf = (table: PrintedTable): string[][] =>
  [headingCells(table), ...[...table.rows, ...table.footer].map((row) => cellsOf(table, row))].map(
    (cells) => cells.map(({ text }) => text),
  );
