import { ProblemError } from '../../problem';
import { readingsOf } from '../read-number';
import { isComment, numericColumns, type Sample, type SampleRow } from './sample';

export interface HeaderGuess {
  header: SampleRow | null;
  /** Whether the header is made of numbers, so that it might be data after all. */
  isNumeric: boolean;
}

/** More rows than this above a row of words are data, not a preamble. */
const LONGEST_PREAMBLE = 30;
const UNIT = /^(?:[([].*[)\]]|%|°[CF]?|[kcmµμn]?(?:m|g|l|s|Hz|Pa|V|W|J|mol)(?:\/\w+)?)$/;

export function findHeader({ rows, body, width }: Sample): HeaderGuess {
  const tableRows = body.filter((row) => row.numbers > 0);
  const numeric = numericColumns(tableRows.slice(tableRows.length > 1 ? 1 : 0), width);
  if (!numeric.includes(true)) return { header: body.at(0) ?? null, isNumeric: false };
  const used = Math.max(...tableRows.map((row) => row.used));
  const count = (row: SampleRow, kind: string) =>
    row.kinds.filter((cell, column) => cell === kind && numeric[column]).length;

  const isData = (row: SampleRow) =>
    tableRows.includes(row) && count(row, 'number') > count(row, 'word');
  const couldName = (row: SampleRow) =>
    row.cells.length >= used - 1 &&
    row.used <= width + 1 &&
    filled(row) >= used / 2 &&
    (filled(row) > 1 || row.cells.length >= used) &&
    row.kinds.some(
      (kind, column) => kind === 'word' && numeric[column + Math.max(0, used - row.cells.length)],
    ) &&
    !(isComment(row) && filled(row) < used);

  let firstData = rows.findIndex(isData);
  if (firstData < 0) firstData = rows.length;
  const header = bestNamed(rows.slice(0, firstData).filter(couldName));
  const first = rows[firstData] as SampleRow | undefined;
  const rest = tableRows.filter((row) => first && row.line > first.line);
  const isComplete = header !== undefined && distinct(header) >= used - 1;
  if (first && !isComplete && readsAsNames(first, rest, numeric)) {
    return { header: first, isNumeric: true };
  }
  if (header) return { header, isNumeric: false };

  // Lines such as "Points,100" above the header of a narrow table look like data.
  const later = rows
    .slice(firstData, LONGEST_PREAMBLE)
    .find((row) => row.numbers === 0 && couldName(row) && distinct(row) === used);
  if (
    later &&
    rows.slice(0, rows.indexOf(later)).every((row) => numeric[0] && row.kinds[0] === 'word')
  ) {
    return { header: later, isNumeric: false };
  }

  const above = rows[firstData - 1] as SampleRow | undefined;
  if (above && above.line + above.lines === first?.line && looksLikeNames(above, width)) {
    throw new ProblemError('headerMismatch', { line: above.line, names: above.used, cells: used });
  }
  return { header: null, isNumeric: false };
}

const filled = ({ kinds }: SampleRow) => kinds.filter((kind) => kind !== 'empty').length;
const distinct = ({ cells }: SampleRow) =>
  new Set(cells.map((cell) => cell.trim()).filter(Boolean)).size;

/** Group names above a header, and units below it, fill or tell apart fewer columns than it does. */
function bestNamed(candidates: SampleRow[]): SampleRow | undefined {
  const merit = (row: SampleRow) => {
    const units = row.cells.filter((cell) => UNIT.test(cell.trim())).length;
    const mostlyUnits = units > filled(row) / 2;
    return (
      (filled(row) + distinct(row) / (row.cells.length + 1)) * (mostlyUnits ? 0.7 : 1) +
      row.line * 1e-9
    );
  };
  return candidates.sort((a, b) => merit(b) - merit(a)).at(0);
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

/** Years, wavelengths or 0, 1, 2…: an even run of numbers, unlike the rows below it. */
function readsAsNames(row: SampleRow, rest: SampleRow[], numeric: boolean[]): boolean {
  if (rest.length === 0) return false;
  const namesNumbers = row.kinds.some(
    (kind, column) =>
      kind === 'word' && numeric[column] && rest.every((other) => other.kinds[column] !== 'word'),
  );
  if (namesNumbers) return true;
  const run = numbersIn(row);
  if (run.length < 2 || !isMonotone(run)) return false;
  const below = rest.map(numbersIn);
  const share = (test: (values: number[]) => boolean) => below.filter(test).length / below.length;
  const areYears = (values: number[]) =>
    values.every((value) => Number.isInteger(value) && value >= 1800 && value <= 2100);
  if (areYears(run)) return share(areYears) < 0.2;
  const lacksCorner = row.kinds[0] === 'empty' && rest.every((other) => other.kinds[0] !== 'empty');
  const countsFromZero = run.every((value, column) => value === column);
  if (isEven(run) && (run.length >= 4 || lacksCorner || (countsFromZero && run.length >= 3)))
    return share(isEven) < 0.2;
  return run.length >= 10 && share(isMonotone) < 0.2;
}

function numbersIn({ cells }: SampleRow): number[] {
  return cells.flatMap((cell) => {
    const readings = readingsOf(cell.trim());
    if (!readings) return [];
    return Number.isNaN(readings['.']) ? readings[','] : readings['.'];
  });
}

function isMonotone(values: number[]): boolean {
  const direction = Math.sign(values[1] - values[0]);
  return values.slice(1).every((value, index) => (value - values[index]) * direction > 0);
}

function isEven(values: number[]): boolean {
  const step = values[1] - values[0];
  return values
    .slice(1)
    .every((value, index) => Math.abs(value - values[index] - step) < Math.abs(step) / 100);
}
