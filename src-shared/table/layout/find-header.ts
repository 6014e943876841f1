import { ProblemError } from '../../problem';
import { readsAsNames } from './numeric-header';
import {
  describeRow,
  isComment,
  isSetting,
  numericColumns,
  type CellKind,
  type Sample,
  type SampleRow,
} from './sample';
import { isUnitsRow } from './units-row';

export interface HeaderGuess {
  header: SampleRow | null;
  /** Whether the header is made of numbers, so that it might be data after all. */
  isNumeric: boolean;
}

/** What the rows with numbers say about the table. */
interface Shape {
  columns: number;
  /** The most cells that a row fills: fewer, where a sheet has margins or notes at the side. */
  fullest: number;
  numeric: boolean[];
}

/** More rows than this above a row of words are data, not a preamble. */
const LONGEST_PREAMBLE = 30;

/** The header is the row above the data that best names the numeric columns. */
export function findHeader({ rows, body, width }: Sample): HeaderGuess {
  const tableRows = withoutSettings(body).filter((row) => row.numbers > 0);
  // The first of them may be a header of numbers.
  const numeric = numericColumns(tableRows.slice(tableRows.length > 1 ? 1 : 0), width);
  if (!numeric.includes(true)) return { header: body.at(0) ?? null, isNumeric: false };
  const shape = {
    numeric,
    columns: Math.max(...tableRows.map((row) => row.used)),
    fullest: Math.max(...tableRows.map(filled)),
  };

  const first = tableRows.find(
    (row) => overNumbers(row, 'number', shape).length > overNumbers(row, 'word', shape).length,
  );
  const above = first ? rows.slice(0, rows.indexOf(first)) : rows;
  // Of several comments only the last can be a header.
  const lastComment = above.filter(isComment).at(-1);
  const header = bestNamed(
    above.filter((row) => couldName(row, shape) && (row === lastComment || !isComment(row))),
    shape,
  );
  const namesAll = header !== undefined && filled(header) >= shape.fullest - 1;
  if (
    first &&
    !namesAll &&
    readsAsNames(first, tableRows.slice(tableRows.indexOf(first) + 1), numeric)
  ) {
    return { header: first, isNumeric: true };
  }
  // R's header is a cell short, so it is no row of the table even where its names are numbers.
  const last = above.find((row) => row.line + row.lines === first?.line);
  if (!header && last?.used === shape.columns - 1 && readsAsNames(last, tableRows, []))
    return { header: last, isNumeric: true };
  const found = header ?? afterNumericPreamble(rows, shape);
  if (found) return { header: found, isNumeric: false };

  if (last?.cells[0] === '#' && last.used === shape.columns + 1) {
    // NumPy writes its header as a comment, and spaces split the mark off as a cell.
    return { header: describeRow({ ...last, cells: last.cells.slice(1) }), isNumeric: false };
  }
  if (last && looksLikeNames(last, width)) {
    throw new ProblemError('headerMismatch', {
      line: last.line,
      names: last.used,
      cells: shape.columns,
    });
  }
  return { header: null, isNumeric: false };
}

const filled = ({ kinds }: SampleRow) => kinds.filter((kind) => kind !== 'empty').length;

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
function overNumbers(
  { cells, kinds }: SampleRow,
  kind: CellKind,
  { columns, numeric }: Shape,
): string[] {
  const shift = Math.max(0, columns - cells.length);
  return cells.filter((_, column) => kinds[column] === kind && numeric[column + shift]);
}

function couldName(row: SampleRow, shape: Shape): boolean {
  const { columns, fullest, numeric } = shape;
  const fits = row.cells.length >= columns - 1 && row.used <= numeric.length;
  const isTitle =
    filled(row) < columns && (filled(row) < fullest / 2 || row.used === 1 || isComment(row));
  const isRemark = row.cells[0] === '#' && !numeric[0];
  return fits && !isTitle && !isRemark && overNumbers(row, 'word', shape).length > 0;
}

/** Group names above a header, and units or stray words below it, name fewer columns apart. */
function bestNamed(candidates: SampleRow[], shape: Shape): SampleRow | undefined {
  const merits = candidates.map((row) => {
    const names = overNumbers(row, 'word', shape);
    const merit = names.length + new Set(names).size + overNumbers(row, 'number', shape).length / 2;
    return isUnitsRow(row, shape.numeric) ? merit * 0.6 : merit;
  });
  const best = candidates.filter((_, index) => merits[index] === Math.max(...merits));
  // Above two columns, lines such as "Operator,Lab" are as good as the header that follows them.
  if (shape.columns === 2) return best.at(-1);
  return best.filter((row, index) => index === 0 || row.line > best[index - 1].line + 1).at(-1);
}

/** Lines such as "Points,100" above the header of a narrow table look like data. */
function afterNumericPreamble(rows: SampleRow[], shape: Shape): SampleRow | undefined {
  const end = rows.findIndex((row) => row.kinds[0] !== 'word');
  const last = end > 0 && end <= LONGEST_PREAMBLE ? rows[end - 1] : undefined;
  return shape.numeric[0] && last?.numbers === 0 && couldName(last, shape) ? last : undefined;
}

function looksLikeNames(row: SampleRow, width: number): boolean {
  const areShortWords = row.cells.every(
    (cell) => cell.trim().split(' ').length <= 3 && !cell.includes(':'),
  );
  return (
    row.cells.length !== width &&
    row.used > 1 &&
    row.numbers === 0 &&
    areShortWords &&
    !isComment(row)
  );
}
