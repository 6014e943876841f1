import type { SampleRow } from '#shared/table/detect/evidence/sample';
import { unitSignOf } from '#shared/table/parse/read-number';
import { fullNames, namesAbove } from './full-names';
import { lacksLabel, passOver, underHeaderDetector } from './under-header-detector';

const YEAR = /^\s*(?:19|20)\d\d\s*$/;
const NEAR_YEAR = /^\s*[12]\d{3}\s*$/;

/** Numbers that complete the names: "Height" over 2019 and 2020 gives "Height 2019" and "Height 2020". */
export const subnames = underHeaderDetector((evidence) => {
  const { row, header, between, below } = evidence;
  if (row.numbers < 2 || below.length === 0 || row.cells.length < header.used) return;
  if (between.some(({ numbers }) => numbers > 0)) return;
  // It takes two of three signs. The third is slow in a wide table, so it only breaks a tie.
  const hasNoLabel = lacksLabel(evidence);
  const areNames =
    countsInThousands(row, below) ||
    (hasNoLabel === standsOutAsYears(row, below) ? hasNoLabel : repeatsInGroups(header, row));
  return areNames && { names: fullNames(header, row), ...passOver(row) };
});

/** The same run of numbers stands under each group's name. */
function repeatsInGroups(header: SampleRow, row: SampleRow): boolean {
  const distinct = (cells: string[]) =>
    new Set(cells.filter((_, column) => row.kinds[column] === 'number')).size;
  const [groups, run] = [distinct(namesAbove(header, row)), distinct(row.cells)];
  const fillsGroups = groups > 1 && run > 1 && groups * run === row.numbers;
  return fillsGroups && distinct(fullNames(header, row)) === row.numbers;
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
  if (!cells.every((cell) => !/\d/.test(cell) || YEAR.test(cell))) return false;
  const under = below.flatMap((row) => row.cells.filter((_, at) => kinds[at] === 'number'));
  return under.filter((cell) => NEAR_YEAR.test(cell)).length < under.length / 2;
}
