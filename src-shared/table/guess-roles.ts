import { isConstant } from '../linalg/column-figures';
import type { ColumnSummary } from '../replies';
import {
  isClassName,
  isDateName,
  isIdentifierName,
  isPeriodName,
  isYearName,
} from './column-hints';
import type { Layout } from './detect/evidence/layout';
import type { SampleRow } from './detect/evidence/sample';
import { wordCount, type Profile } from './profile';
import type { Role } from './settings';

const ROLE_BY_REASON = {
  text: 'label',
  mixed: 'label',
  rowName: 'label',
  identifier: 'label',
  rowNumber: 'label',
  unnamed: 'label',
  date: 'label',
  empty: 'ignored',
  constant: 'ignored',
  mostlyMissing: 'ignored',
  year: 'feature',
  classCode: 'feature',
  measurement: 'feature',
} as const satisfies Record<string, Role>;

export type RoleReason = keyof typeof ROLE_BY_REASON;

export interface Column extends Omit<ColumnSummary, 'characters'> {
  reason: RoleReason;
}

/** Words are strays while they are this rare among a column's cells. */
const STRAY_SHARE = 0.1;
const CLASS_CODE_SPAN = 9;
/** Where more columns than this hold a few whole values, they are ratings or counts. */
const MOST_UNNAMED_CLASS_CODES = 3;

export function guessRoles(layout: Layout, profile: Profile): Column[] {
  const { names, hasRowNames, margin, hasEmptyCorner, firstRows } = layout;
  const { count, min, max, fraction } = profile.numbers;
  const reasons = names.map((name, column) =>
    hasRowNames && column === 0 ? 'rowName' : reasonFor(name, column, profile),
  );
  // R and pandas leave the row names unnamed, and after a filter or a sort they count nothing.
  if (hasEmptyCorner && ROLE_BY_REASON[reasons[margin]] === 'feature') reasons[margin] = 'unnamed';
  reasons.forEach((reason, column) => {
    const isZeroPadded = ({ cells }: SampleRow) => /^0\d+$/.test(cells[column]);
    if (reason === 'measurement' && fraction[column] === 0 && firstRows.some(isZeroPadded))
      reasons[column] = 'classCode';
  });
  const fewValued = [...names.keys()].filter(
    (column) =>
      reasons[column] === 'measurement' &&
      fraction[column] === 0 &&
      min[column] >= -1 &&
      max[column] <= CLASS_CODE_SPAN &&
      count[column] >= 10 * (max[column] - min[column] + 1),
  );
  if (fewValued.length <= Math.min(MOST_UNNAMED_CLASS_CODES, names.length / 3)) {
    for (const column of fewValued) reasons[column] = 'classCode';
  }

  return reasons.map((reason, column) => {
    const words = wordCount(profile, column);
    const isText = !isMostlyNumbers(count[column], words) && words > 0;
    // In a text column a marker is just text.
    const present = count[column] + (isText ? words + profile.markers[column] : 0);
    return {
      name: names[column],
      role: ROLE_BY_REASON[reason],
      reason,
      content: isText ? 'text' : count[column] > 0 ? 'numbers' : 'empty',
      canBeFeature: !isConstant(profile.numbers, column),
      missing: profile.rows - present,
    };
  });
}

function isMostlyNumbers(numbers: number, words: number): boolean {
  return words <= STRAY_SHARE * (numbers + words) || (words <= 2 && numbers >= 2 * words);
}

function reasonFor(name: string, column: number, profile: Profile): RoleReason {
  const { rows, numbers } = profile;
  const [count, min, max] = [numbers.count[column], numbers.min[column], numbers.max[column]];
  const words = wordCount(profile, column);
  if (count === 0) return words > 0 ? 'text' : 'empty';
  if (!isMostlyNumbers(count, words)) return count > words / 4 ? 'mixed' : 'text';

  const isWhole = numbers.fraction[column] === 0;
  if (isWhole && isIdentifierName(name)) return 'identifier';
  if (min > 10_000 && isDateName(name)) return 'date';
  if (isDateSerial(min) && isDateSerial(max) && isPeriodName(name)) return 'date';
  // Numbers of 17 digits or more that differ only in the last ones come out equal.
  if (isConstant(numbers, column)) return min > Number.MAX_SAFE_INTEGER ? 'identifier' : 'constant';
  if (count < rows / 2) return 'mostlyMissing';
  if (!isWhole) return 'measurement';

  const spansYears = min >= 1900 && max <= 2100;
  if (!spansYears && countsRows(profile.countsFrom[column], rows, column)) return 'rowNumber';
  if (isCompactDate(min) && isCompactDate(max)) return 'date';
  if (spansYears || isYearName(name)) return 'year';
  return isClassName(name) ? 'classCode' : 'measurement';
}

/** A short run may be chance, unless it stands first and starts at 0 or 1. */
function countsRows(first: number, rows: number, column: number): boolean {
  if (Number.isNaN(first)) return false;
  const startsPlainly = first === 0 || first === 1;
  return rows >= (startsPlainly ? (column === 0 ? 3 : 5) : 20);
}

/** Spreadsheets count days from 1900; these are the years 1954 to 2064. */
function isDateSerial(value: number): boolean {
  return value >= 20_000 && value <= 60_000;
}

function isCompactDate(value: number): boolean {
  return /^(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])$/.test(String(value));
}
