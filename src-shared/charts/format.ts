import { THRESHOLD_TOLERANCE } from '#shared/decompose/spectrum';

const wholeNumbers = new Intl.NumberFormat('en');

export function formatCount(count: number): string {
  return wholeNumbers.format(count);
}

/** Short enough for a table cell, with decimals that line up in a column of usual values. */
export function formatNumber(value: number): string {
  const size = Math.abs(value);
  const isExtreme = size !== 0 && (size < 1e-3 || size >= 1e6);
  const text = isExtreme ? value.toExponential(2) : value.toFixed(size < 1e4 ? 4 : 1);
  return text.replaceAll('-', '−');
}

/** Below this deviation four decimals say too little of a column, and its cells are wider. */
export const FINE_SPREAD = 1e-2;

/** A value in a column of this deviation, so that the whole column has one form. */
export function formatAmong(value: number, spread: number): string {
  if (Math.abs(value) >= 1) return formatNumber(value);
  const text =
    spread < FINE_SPREAD ** 2
      ? value.toExponential(2)
      : value.toFixed(spread < FINE_SPREAD ? 6 : 4);
  return text.replace(/^-(?=0\.0+$)/, '').replaceAll('-', '−');
}

/** One component's share. A share that is held against a threshold needs `percentKept`. */
export function formatShare(share: number): string {
  if (share > 0 && share < 1e-4) return '<0.01%';
  if (share < 1 - THRESHOLD_TOLERANCE && share > 0.999) return '>99.9%';
  return `${(share * 100).toFixed(share < 0.001 ? 2 : 1)}%`;
}

const TWO_DECIMALS = { from: 0.05, to: 100 };

/** Short enough for a bar's end or a cell. `largest` decides the form, so that neighbours agree. */
export function formatBrief(value: number, largest = 1): string {
  if (largest < TWO_DECIMALS.from || largest >= TWO_DECIMALS.to) return formatSignificant(value);
  return value
    .toFixed(2)
    .replace(/^-(?=0\.00$)/, '')
    .replace('-', '−');
}

const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export function formatSignificant(value: number): string {
  const isExtreme = value !== 0 && (Math.abs(value) < 1e-4 || Math.abs(value) >= 1e6);
  return (isExtreme ? value.toExponential(1) : threeDigits.format(value)).replaceAll('-', '−');
}
