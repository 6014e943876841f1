import { detectorOf } from '#shared/table/detect/evidence/detector';
import {
  filled,
  isSetting,
  numericColumns,
  type CellKind,
  type Sample,
  type SampleRow,
} from '#shared/table/detect/evidence/sample';

/** What the rows with numbers say about the table. */
export interface Shape extends Sample {
  numberRows: SampleRow[];
  numeric: boolean[];
  columns: number;
  /** The most cells that a row fills: fewer, where a sheet has margins or notes at the side. */
  fullest: number;
  /** The first row that is mostly numbers, and the row that touches it from above. */
  first?: SampleRow;
  overFirst?: SampleRow;
}

export const headerDetector = detectorOf<Shape, { header: SampleRow | null }>('headerRow');

export function shapeOf(sample: Sample): Shape {
  const numberRows = withoutSettings(sample.body).filter((row) => row.numbers > 0);
  const shape = {
    ...sample,
    numberRows,
    // The first of them may be a header of numbers.
    numeric: numericColumns(numberRows.slice(numberRows.length > 1 ? 1 : 0), sample.width),
    columns: Math.max(...numberRows.map((row) => row.used)),
    fullest: Math.max(...numberRows.map(filled)),
  };
  const first = numberRows.find(
    (row) => overNumbers(row, 'number', shape).length > overNumbers(row, 'word', shape).length,
  );
  const overFirst = sample.rows.find((row) => row.line + row.lines === first?.line);
  return { ...shape, first, overFirst };
}

/** A spreadsheet pads "Gain,1.5" to the table's width, but it stays shorter than the header below. */
function withoutSettings(body: SampleRow[]): SampleRow[] {
  const fullest = Math.max(0, ...body.filter((row) => row.numbers > 0).map(filled));
  const top = body.findIndex(
    (row) => filled(row) >= fullest - 1 && !isSetting(row) && row.used > 2,
  );
  const above = body.slice(0, Math.max(0, top));
  const areSettings = above.every(
    (row) => row.numbers === 0 || row.kinds.find((kind) => kind !== 'empty') === 'word',
  );
  return areSettings ? body.slice(above.length) : body;
}

/** The row's cells of one kind that stand over numeric columns. R's header starts a column late. */
export function overNumbers(
  { cells, kinds }: SampleRow,
  kind: CellKind,
  { columns, numeric }: Shape,
): string[] {
  const shift = Math.max(0, columns - cells.length);
  return cells.filter((_, column) => kinds[column] === kind && numeric[column + shift]);
}
