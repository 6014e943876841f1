import type { SampleRow } from '#shared/table/detect/evidence/sample';
import { infoNote } from '#shared/table/note';
import { readingsOf } from '#shared/table/parse/read-number';
import { headerDetector } from './header-detector';

/** A pattern marks a header only if fewer of the rows below than this show it too. */
const RARE = 0.2;

/** Years, wavelengths or 0, 1, 2…: an orderly run of numbers, unlike the rows below it. */
export const headerOfNumbers = headerDetector(
  ({ first, numberRows, numeric }) =>
    first &&
    readsAsNames(first, numberRows.slice(numberRows.indexOf(first) + 1), numeric) &&
    withNote(first),
);

/** R's header is a cell short, so it is no row of the table even where its names are numbers. */
export const shortHeaderOfNumbers = headerDetector(
  ({ overFirst, numberRows, columns }) =>
    overFirst?.used === columns - 1 &&
    readsAsNames(overFirst, numberRows, []) &&
    withNote(overFirst),
);

function withNote(header: SampleRow) {
  const remedy = { label: 'readAsData', reading: { headerRow: 0 } } as const;
  return { header, notes: [infoNote('numericHeader', { line: header.line }, remedy)] };
}

function readsAsNames(row: SampleRow, below: SampleRow[], numeric: boolean[]): boolean {
  if (below.length === 0) return false;
  const namesNumbers = (kind: string, column: number) =>
    kind === 'word' && numeric[column] && below.every((other) => other.kinds[column] !== 'word');
  if (row.kinds.some(namesNumbers)) return true;

  const run = numbersIn(row);
  if (run.length < 2 || !isMonotone(run)) return false;
  const isRare = (pattern: (values: number[]) => boolean) =>
    below.map(numbersIn).filter(pattern).length < RARE * below.length;
  if (areYears(run)) return isRare(areYears);
  const lacksCorner =
    row.kinds[0] === 'empty' && below.every((other) => other.kinds[0] !== 'empty');
  const countsColumns = run.length >= 3 && run.every((value, column) => value === column);
  if (isEven(run) && (run.length >= 5 || lacksCorner || countsColumns)) return isRare(isEven);
  return run.length >= 10 && isRare(isMonotone);
}

function numbersIn({ cells }: SampleRow): number[] {
  return cells.flatMap((cell) => {
    const readings = readingsOf(cell.trim());
    if (!readings) return [];
    return Number.isNaN(readings['.']) ? readings[','] : readings['.'];
  });
}

function areYears(values: number[]): boolean {
  return values.every((value) => Number.isInteger(value) && value >= 1800 && value <= 2100);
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
