import { percentKept } from '#shared/decompose/percent';
import type { KChoice } from '#shared/decompose/settings';
import { chooseK, type Spectrum } from '#shared/decompose/spectrum';
import { isNumber, narrowed } from '#shared/table/parse/read-number';
import { plainNumber, readShare } from '#shared/table/parse/typed-number';
import type { DecimalMark } from '#shared/table/settings';

/** A whole number within bounds, or null. Its thousands may be set apart. */
export function parseCount(typed: string, min: number, max = Number.MAX_SAFE_INTEGER) {
  const digits = narrowed(typed).replace(/(?<=\d)[\s,](?=\d{3}\b)/g, '');
  const count = digits.trim() === '' ? NaN : Number(digits);
  return Number.isInteger(count) && count >= min && count <= max ? count : null;
}

/** The share that "95", "95%", "0.95" or "99,5" stands for, or null unless it is above 0 and below 1. */
export function parsePercent(typed: string): number | null {
  const share = readShare(typed, (bare) => bare >= 1);
  return share > 0 && share < 1 ? share : null;
}

/**
 * What a share of the variance chooses, or null. Here "1.0" is the whole. A share that is typed just
 * as it is shown for some k means that k, even where rounding has put it above the true share.
 */
export function parseVariance(typed: string, spectrum: Spectrum, current: number): KChoice | null {
  const figure = plainNumber(typed).replace(/%?$/, '%');
  const isShownFor = (k: number) => k > 0 && percentKept(spectrum.cumulative[k - 1]) === figure;
  const variance = readShare(typed, (bare) => bare > 1);
  const reaching = variance > 0 && variance <= 1 ? chooseK(spectrum, { variance }) : null;
  const meant = (reaching ? [current, reaching, reaching - 1] : [current]).find(isShownFor);
  if (meant && meant !== reaching) return { k: meant };
  return reaching ? { variance } : null;
}

/** A comma parts markers too, unless it may lie within a number, as in -999,0 beside decimal commas. */
export function parseMarkers(typed: string, decimal: DecimalMark = '.'): string[] {
  const keepsNumbers = decimal === ',' || /[;；]/.test(typed);
  return typed
    .split(/[;；，]|,\s/)
    .flatMap((part) => (keepsNumbers && isNumber(part) ? part : part.split(',')))
    .map((marker) => marker.trim())
    .filter((marker) => marker !== '');
}
