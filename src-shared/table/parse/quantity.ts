// Numbers with something after them: `12.5 cm`, `1.2M`.
import { readingsOf, unitSignOf, type Readings } from './read-number';

/** Stands for the unit of a column whose numbers are shortened with K, M and B. */
export const MAGNITUDES = 'K, M';
export const POWERS = new Map(
  Object.entries({ k: 3, K: 3, 万: 4, M: 6, mn: 6, 亿: 8, B: 9, bn: 9, T: 12 }),
);

const QUANTITY = /^(\P{L}*?\d)(\s?)([\p{L}°℃℉‰][\p{L}°²³/·^%]{0,11}(?:-?[123])?)$/u;
const USUAL_UNIT =
  /^(?:[kcdmµμun]?(?:m|g|l|L|s|mol)[23²³]?|[kMGm]?(?:Hz|Pa|Wh|bar)|[kMm][WVJN]|[KMGT]B|°[CF]?|℃|℉|‰|h|hrs?|min|sec|days?|years?|yrs?|ft|in|mi|lbs?|oz|ha|cc|pp[mb]|[br]pm|mph|hp|psi|k?cal|dB|mmHg|[厘毫千]?[米克升]|公[斤里]|元|岁|秒|天)(?:\/.+)?$/;

export interface Quantity {
  /** The number, as written. */
  amount: string;
  isSpaced: boolean;
  unit: string;
  readings: Readings;
}

export function quantityOf(text: string): Quantity | null {
  const [, amount = '', space = '', unit = ''] = QUANTITY.exec(text) ?? [];
  const readings = amount ? readingsOf(amount) : null;
  return readings && { amount, isSpaced: space !== '', unit, readings };
}

/** `12B` and `3 Oak` may be names, but hardly `12.5B` or `3 kg`. */
export const isPlainlyMeasured = ({ amount, unit }: Quantity): boolean =>
  /\d[.,]\d|\p{Sc}/u.test(amount) || USUAL_UNIT.test(unit) || /^[kK万亿]$/.test(unit);

export function isQuantity(text: string): boolean {
  const quantity = quantityOf(text);
  return quantity !== null && isPlainlyMeasured(quantity);
}

/** The unit, percent or currency sign of a number in a column with this unit, or ''. */
export const signWith = (columnUnit: string | undefined, text: string): string =>
  columnUnit && text.endsWith(columnUnit) ? columnUnit : unitSignOf(text);

/** Reads a cell of a column that may have a unit. Another unit makes it no number. */
export function readingsWith(columnUnit: string | undefined, text: string): Readings | null {
  const plain = readingsOf(text);
  const quantity = !plain && columnUnit && quantityOf(text);
  if (!quantity) return plain;
  const { unit, readings } = quantity;
  if (columnUnit !== MAGNITUDES) return unit === columnUnit ? readings : null;
  const power = POWERS.get(unit);
  if (power === undefined) return null;
  // 1.001 times 1000 is not quite 1001 in binary.
  const scaled = (value: number) => Number((value * 10 ** power).toPrecision(15));
  return { '.': scaled(readings['.']), ',': scaled(readings[',']) };
}
