import { formsGroups } from '#shared/table/columns/groups';
import type { SampleRow } from '#shared/table/detect/evidence/sample';
import { limitIn } from '#shared/table/parse/below-limit';
import type { CellRules } from '#shared/table/parse/cell-rules';
import { isUsualMarker } from '#shared/table/parse/missing-markers';
import { isPlainlyMeasured, MAGNITUDES, POWERS, quantityOf } from '#shared/table/parse/quantity';
import { isNumber } from '#shared/table/parse/read-number';
import { eachColumn } from './column-detector';

/** The other cells may be remarks. */
const SHARE_OF_CELLS = 0.8;

/** The first cells of a column that have something after their number, if they are measurements. */
function quantitiesIn(rows: SampleRow[], column: number) {
  const texts = rows.map(({ cells }) => cells.at(column)?.trim() ?? '');
  const quantities = texts.flatMap((text) => quantityOf(limitIn(text) ?? text) ?? []);
  if (!quantities.some(isPlainlyMeasured)) return;
  const filled = texts.filter((text) => text !== '' && !isUsualMarker(text));
  const bare = filled.filter((text) => isNumber(limitIn(text) ?? text)).length;
  // "0 h", "24 h" and "48 h", again and again, name groups.
  const areGroups = formsGroups(filled) && quantities.every(({ amount }) => /^\d+$/.test(amount));
  if (areGroups || quantities.length + bare < SHARE_OF_CELLS * filled.length) return;
  return { quantities, units: [...new Set(quantities.map(({ unit }) => unit))], bare };
}

function unitOf(rows: SampleRow[], column: number): string | undefined {
  const found = quantitiesIn(rows, column);
  if (!found) return undefined;
  const { quantities, units, bare } = found;
  // "300 K" and "0.5 M" are kelvins and moles, where "300K" is thousands.
  const isApart =
    units.length === 1 && /^[KMBT]$/.test(units[0]) && quantities.every(({ isSpaced }) => isSpaced);
  if (units.every((unit) => POWERS.has(unit)) && !isApart) return MAGNITUDES;
  return units.length === 1 && quantities.length > bare ? units[0] : undefined;
}

/** The first rows decide. Further down, another unit is a stray word, and a note names it. */
export function findUnits(rows: SampleRow[], columns: number): CellRules['units'] {
  const units: Record<number, string> = {};
  for (let column = 0; column < columns; column++) {
    const unit =
      rows.some(({ cells }) => /\d\s?[^\d\s.,eE]/.test(cells.at(column) ?? '')) &&
      unitOf(rows, column);
    if (unit) units[column] = unit;
  }
  return units;
}

export const mixedUnits = eachColumn('mixedUnits', ({ isText, index }, { firstRows }) => {
  const found = isText && quantitiesIn(firstRows, index);
  return (
    !!found &&
    found.units.length > 1 &&
    found.quantities.filter(isPlainlyMeasured).length > found.quantities.length / 2
  );
});

export const shortened = eachColumn(
  'shortened',
  ({ index }, { format }) => format.units?.[index] === MAGNITUDES,
);

export const withUnit = eachColumn('withUnit', ({ index }, { format }) => !!format.units?.[index]);
