import type { SampleRow } from '#shared/table/detect/evidence/sample';
import { lacksLabel, passOver, underHeaderDetector } from './under-header-detector';

const UNIT =
  /^(?:[([].*[)\]]|[%‰°$€£]|°[CF]|USD|EUR|GBP|pp[mb]|units?|min|days?|years?|[kcdmµμnM]?(?:m[23²³]?|g|[lL]|s|h|t|Hz|Pa|bar|V|A|W|J|N|K|mol|cal))(?:\/\S+)?$/;

/** A row without numbers in which most numeric columns have a unit, or all a dash and no name. */
export const unitsRow = underHeaderDetector((evidence) => {
  const { row, numeric, below } = evidence;
  const areDashes = row.cells.every((cell, at) =>
    (numeric[at] ? /^[-–]$/ : /^$/).test(cell.trim()),
  );
  // "(D)" may stand for a value that is withheld, in any row.
  const comesAgain = (cell: string, at: number) =>
    numeric[at] &&
    row.kinds[at] === 'word' &&
    below.some((one) => one.numbers > 0 && one.cells[at] === cell);
  const givesUnits =
    (isUnitsRow(row, numeric) && !row.cells.some(comesAgain)) ||
    (areDashes && lacksLabel(evidence));
  return givesUnits && passOver(row, 'unitsRow');
});

export function isUnitsRow({ cells, kinds, numbers }: SampleRow, numeric: boolean[]): boolean {
  const words = cells.filter((_, column) => numeric[column] && kinds[column] === 'word');
  const units = words.filter((word) => UNIT.test(word.trim()));
  return numbers === 0 && units.length > words.length / 2;
}
