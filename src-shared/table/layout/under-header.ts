// Rows between the header and the data: units, questions, rules, or years under group names.
import { unitSignOf } from '../read-number';
import { tidyName } from './column-names';
import type { SampleRow } from './sample';
import { isUnitsRow } from './units-row';

const MOST_ROWS = 3;
/** As database consoles and Markdown draw it. A short dash may mark a gap. */
const RULE = /^(?=.*[-=]{3})[-=+:| ]+$/;
const YEAR = /^\s*(?:19|20)\d\d\s*$/;
const NEAR_YEAR = /^\s*[12]\d{3}\s*$/;
/** So many different words are no remarks such as "lost". */
const FEWEST_DESCRIPTIONS = 3;
/** What is written in place of a measurement. */
const REMARK =
  /^(?:lost|pending|broken|failed|refused|unknown|traces?|tbd|bdl|b?lo[dq]|n\.?q\.?|not \w+ed)$/i;
/** "<0.5" is a measurement, if not a number. */
const ROUGH_NUMBER = /^\s*(?:[<>≤≥~≈\d]|ca?\. ?\d)/;

/** `rows` are those below the header. */
export function rowsUnderHeader(
  header: SampleRow,
  rows: SampleRow[],
  numeric: boolean[],
): SampleRow[] {
  const end = rows.findIndex((row, index) => {
    const below = rows.slice(index + 1);
    if (index === MOST_ROWS) return true;
    if (isUnitsRow(row, numeric)) return false;
    if (row.numbers > 0)
      return (
        rows.slice(0, index).some(({ numbers }) => numbers > 0) ||
        !numbersAreNames(header, row, below, numeric)
      );
    return (
      !(isRule(row, header) || describes(row, below, numeric)) || isLikeData(row, below, numeric)
    );
  });
  return rows.slice(0, Math.max(0, end));
}

/** "Height" over 2019 and 2020 gives "Height 2019" and "Height 2020". */
export function withSubnames(header: SampleRow, under: SampleRow): SampleRow {
  const groups = groupsOf(header, under);
  const cells = under.cells.map((cell, column) =>
    tidyName(cell) ? `${groups[column]} ${cell}` : (header.cells.at(column) ?? ''),
  );
  return { ...header, cells };
}

/** The name above each cell. A merged cell is written once. */
function groupsOf(header: SampleRow, under: SampleRow): string[] {
  let group = '';
  return under.cells.map((_, column) => (group = header.cells.at(column)?.trim() || group));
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

/** A row without numbers is a sample if it has remarks, or gaps or a label like those of others. */
function isLikeData({ cells, kinds }: SampleRow, below: SampleRow[], numeric: boolean[]): boolean {
  const data = below.filter(({ numbers }) => numbers > 0);
  const gaps = new Set(
    data.flatMap((row) => row.cells.filter((_, at) => numeric[at] && row.kinds[at] !== 'empty')),
  );
  const label = numeric.indexOf(false);
  const pattern = (cell = '') => cell.replace(/\d+/g, '0');
  return (
    cells.some((cell, column) => numeric[column] && (REMARK.test(cell.trim()) || gaps.has(cell))) ||
    (kinds[label] === 'word' &&
      data.some((row) => pattern(row.cells[label]) === pattern(cells[label])))
  );
}

function describes(row: SampleRow, below: SampleRow[], numeric: boolean[]): boolean {
  const words = row.cells.filter(
    (cell, column) => numeric[column] && row.kinds[column] === 'word' && !ROUGH_NUMBER.test(cell),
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
  if (countsInThousands(row, below)) return true;
  const hasNoLabel = lacksLabel(row, below, numeric);
  if (hasNoLabel === standsOutAsYears(row, below)) return hasNoLabel;
  const distinct = (cells: string[]) =>
    new Set(cells.filter((_, column) => row.kinds[column] === 'number')).size;
  const [groups, run] = [distinct(groupsOf(header, row)), distinct(row.cells)];
  return (
    groups > 1 &&
    run > 1 &&
    groups * run === row.numbers &&
    distinct(withSubnames(header, row).cells) === row.numbers
  );
}

/** "1000 EUR" above bare numbers is their unit. */
function countsInThousands(row: SampleRow, below: SampleRow[]): boolean {
  const numbersOf = ({ cells, kinds }: SampleRow) =>
    cells.filter((_, at) => kinds[at] === 'number');
  return (
    numbersOf(row).every((cell) => /^\s*1[ .,]?000 [A-Z]{3}\s*$/.test(cell)) &&
    !below.flatMap(numbersOf).some(unitSignOf)
  );
}

/** Not above other years, or above weights of some 2,000 grams. */
function standsOutAsYears({ cells, kinds }: SampleRow, below: SampleRow[]): boolean {
  const under = below.flatMap((row) => row.cells.filter((_, at) => kinds[at] === 'number'));
  return (
    cells.every((cell) => !/\d/.test(cell) || YEAR.test(cell)) &&
    under.filter((cell) => NEAR_YEAR.test(cell)).length < under.length / 2
  );
}
