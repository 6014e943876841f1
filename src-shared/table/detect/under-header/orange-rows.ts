import type { SampleRow } from '#shared/table/detect/evidence/sample';
import { passOver, underHeaderDetector } from './under-header-detector';

const TYPE = /^(?:c|continuous|d|discrete|s|string|text|t|time|)$/;
const ROLE = /^(?:c|class|m|meta|i|ignore|w|weight|)(?: |$)|=/;

/** Only a text column may list its values in place of a type. */
const areTypes = ({ cells }: SampleRow, numeric: boolean[]) =>
  cells.some((cell, at) => numeric[at] && /^c(?:ontinuous)?$/.test(cell)) &&
  cells.every(
    (cell, at) =>
      TYPE.test(cell) || (cell.includes(' ') && !numeric[at]) || /^\d+( \d+)+$/.test(cell),
  );

/** Orange writes each column's type under its name, and then its role, if it has one. */
export const orangeRows = underHeaderDetector(({ row, between, below, numeric }) => {
  if (between.length === 0)
    return (
      areTypes(row, numeric) && {
        endsInBlank: below.at(0)?.line === row.line + 2,
        ...passOver(row),
      }
    );
  const isThird = row.line === between[0].line + 1 && areTypes(between[0], numeric);
  return isThird && row.cells.every((cell) => ROLE.test(cell)) && passOver(row);
});
