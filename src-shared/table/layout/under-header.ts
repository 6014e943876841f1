// Rows between the header and the data: units, questions, rules, or years under group names.
import { tidyName } from './column-names';
import type { SampleRow } from './sample';
import { isUnitsRow } from './units-row';

const MOST_ROWS = 3;
/** As database consoles and Markdown draw it. A short dash may mark a gap. */
const RULE = /^(?=.*[-=]{3})[-=+:| ]+$/;
const YEAR = /^\s*(?:19|20)\d\d\s*$/;
/** So many different words are no remarks such as "lost". */
const FEWEST_DESCRIPTIONS = 3;

/** `rows` are those below the header. */
export function rowsUnderHeader(
  header: SampleRow,
  rows: SampleRow[],
  numeric: boolean[],
): SampleRow[] {
  const end = rows.findIndex((row, index) => {
    const below = rows.slice(index + 1);
    const belongs =
      row.numbers > 0
        ? rows.slice(0, index).every(({ numbers }) => numbers === 0) &&
          numbersAreNames(header, row, below, numeric)
        : isUnitsRow(row, numeric) || isRule(row, header) || describes(row, below, numeric);
    return index === MOST_ROWS || !belongs;
  });
  return rows.slice(0, Math.max(0, end));
}

/** "Height" over 2019 and 2020 gives "Height 2019" and "Height 2020". A merged cell is written once. */
export function withSubnames(header: SampleRow, under: SampleRow): SampleRow {
  let group = '';
  const cells = under.cells.map((cell, column) => {
    group = header.cells.at(column)?.trim() || group;
    return tidyName(cell) ? `${group} ${cell}` : (header.cells.at(column) ?? '');
  });
  return { ...header, cells };
}

function isRule({ cells }: SampleRow, header: SampleRow): boolean {
  const isDrawn = (cell: string, column: number) =>
    /[-=]/.test(cell) || header.kinds[column] === 'empty';
  return RULE.test(cells.join(' ')) && cells.slice(0, header.used).every(isDrawn);
}

function lacksLabel({ kinds }: SampleRow, below: SampleRow[], numeric: boolean[]): boolean {
  const label = numeric.indexOf(false);
  return kinds[label] === 'empty' && below.slice(-10).every((row) => row.kinds[label] === 'word');
}

function describes(row: SampleRow, below: SampleRow[], numeric: boolean[]): boolean {
  // "<0.5" is a measurement, if not a number.
  const words = row.cells.filter(
    (cell, column) => numeric[column] && row.kinds[column] === 'word' && !/^\s*[<>≤≥\d]/.test(cell),
  );
  return (
    words.length > numeric.filter(Boolean).length / 2 &&
    (new Set(words).size >= FEWEST_DESCRIPTIONS || lacksLabel(row, below, numeric))
  );
}

/** It takes two of three signs: no label, years above other numbers, and the same run in each group. */
function numbersAreNames(
  header: SampleRow,
  row: SampleRow,
  below: SampleRow[],
  numeric: boolean[],
): boolean {
  if (row.numbers < 2 || below.length === 0 || row.cells.length < header.used) return false;
  const holdsYears = ({ cells, numbers }: SampleRow) =>
    numbers > 0 && cells.every((cell) => !/\d/.test(cell) || YEAR.test(cell));
  const hasNoLabel = lacksLabel(row, below, numeric);
  if (hasNoLabel === (holdsYears(row) && !below.some(holdsYears))) return hasNoLabel;
  const distinct = ({ cells }: SampleRow) => new Set(cells.filter((_, at) => numeric[at])).size;
  return (
    distinct(header) < row.numbers &&
    distinct(row) < row.numbers &&
    distinct(withSubnames(header, row)) === row.numbers
  );
}
