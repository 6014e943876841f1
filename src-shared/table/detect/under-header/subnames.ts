import { tidyName } from '../../column-names';
import { unitSignOf } from '../../read-number';
import type { SampleRow } from '../evidence/sample';
import { lacksLabel, passOver, type UnderHeaderDetector } from './under-header-detector';

const YEAR = /^\s*(?:19|20)\d\d\s*$/;
const NEAR_YEAR = /^\s*[12]\d{3}\s*$/;

/** Numbers that complete the names: "Height" over 2019 and 2020 gives "Height 2019" and "Height 2020". */
export const subnames: UnderHeaderDetector = {
  overruledBy: null,
  detect(evidence) {
    const { row, header, between, below } = evidence;
    if (row.numbers < 2 || below.length === 0 || row.cells.length < header.used) return;
    if (between.some(({ numbers }) => numbers > 0)) return;
    // A merged cell is written once.
    let group = '';
    const groups = row.cells.map((_, column) => (group = header.cells.at(column)?.trim() || group));
    const names = row.cells.map((cell, column) =>
      tidyName(cell) ? `${groups[column]} ${cell}` : (header.cells.at(column) ?? ''),
    );
    const signs = [
      lacksLabel(evidence),
      standsOutAsYears(row, below),
      repeatsInGroups(row, groups, names),
    ];
    const areNames = signs.filter(Boolean).length >= 2 || countsInThousands(row, below);
    return areNames && { names, ...passOver(row) };
  },
};

/** The same run of numbers stands under each group's name. */
function repeatsInGroups(row: SampleRow, groups: string[], names: string[]): boolean {
  const distinct = (cells: string[]) =>
    new Set(cells.filter((_, column) => row.kinds[column] === 'number')).size;
  const [count, run] = [distinct(groups), distinct(row.cells)];
  return count > 1 && run > 1 && count * run === row.numbers && distinct(names) === row.numbers;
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
