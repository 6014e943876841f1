import type { MessageParams } from '#shared/messages/say';
import { sumOf, sumOfSquares, type Matrix } from '#shared/numeric/matrix';
import { quantile } from '#shared/numeric/quantile';
import type { Column } from '#shared/table/column';
import type { Numbering } from '#shared/table/columns/cell-notes';
import { detectorOf } from '#shared/table/detect/evidence/detector';
import type { Layout } from '#shared/table/detect/evidence/layout';
import type { NoteCode } from '#shared/table/note';
import type { Profile } from '#shared/table/parse/profile';

/** The table as the file has it, with the cells of its first rows. */
export interface TableShape {
  layout: Layout;
  columns: Column[];
  profile: Profile;
  numbering: Numbering;
  values: Matrix;
  textsOf(columns: number[], rows: number): string[][];
}

/** What the file's columns become when the table is transposed. */
export interface Parts {
  /** The column whose cells name the features. */
  namer?: number;
  annotations: number[];
  samples: number[];
}

export const columnOf = ({ rows, columns, values }: Matrix, column: number): Float64Array =>
  Float64Array.from({ length: rows }, (_, row) => values[row * columns + column]);

/** Tells why the samples seem to be in columns. It is given the table as transposing would take it. */
export const columnsDetector = detectorOf<
  TableShape & Parts,
  { code: NoteCode; params?: MessageParams }
>('transpose');

const MOST_COMPARED = 30;

/** How closely a column typically follows the next, on the scale of `scaled`. */
export function likeness({ values, samples }: TableShape & Parts, scaled = (x: number) => x) {
  const columns = samples.slice(0, MOST_COMPARED).map((at) => columnOf(values, at).map(scaled));
  const correlations = columns.slice(1).map((column, at) => correlation(column, columns[at]));
  return quantile(correlations, 0.5);
}

function correlation(a: Float64Array, b: Float64Array): number {
  const [x, y] = [a, b].map((column) => {
    const both = column.filter((_, row) => Number.isFinite(a[row] + b[row]));
    const mean = sumOf(both) / both.length;
    return both.map((value) => value - mean);
  });
  const product = sumOf(x.map((value, row) => value * y[row]));
  return product / Math.sqrt(sumOfSquares(x) * sumOfSquares(y)) || 0;
}

/** As s1 and s2 are, or LeafA and LeafB. */
export const isLike = (a: string, b: string): boolean => stemOf(a) === stemOf(b);
const stemOf = (name: string) => name.replace(/\d+|(?<=..)[A-Z]$/g, '');
