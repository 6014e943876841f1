import type { Axis } from './figure';

export interface Tick {
  value: number;
  label: string;
}

/** The smallest of 1, 2 or 5 times a power of ten that is at least `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return ([1, 2, 5].find((digit) => digit * power >= least * (1 - 1e-9)) ?? 10) * power;
}

/** Round values along an axis, `most` steps at the most. */
export function ticksOf(axis: Axis, most: number): Tick[] {
  const least = (axis.max - axis.min) / most;
  const step = roundStep(axis.unit === 'count' ? Math.max(least, 1) : least);
  const format = formatFor(axis, step);
  return valuesOf(axis, step, most).map((value) => ({
    value,
    label: (value === 0 && axis.unit !== 'share' ? '0' : format.format(value))
      .replace('E', 'e')
      .replaceAll('-', '−'),
  }));
}

function valuesOf(axis: Axis, step: number, most: number): number[] {
  if (axis.log) return logValues(axis.max, most);
  const values = multiples(axis, step);
  // Counting starts at 1, which deserves a tick unless that would crowd the next one.
  return axis.unit === 'count' && step > 2 ? [1, ...values.filter((value) => value > 0)] : values;
}

function multiples({ min, max }: Axis, step: number): number[] {
  const first = Math.ceil(min / step - 1e-9);
  const count = Math.floor(max / step + 1e-9) - first + 1;
  return Array.from({ length: count }, (_, i) => (first + i) * step);
}

function logValues(max: number, most: number): number[] {
  const decades = Array.from({ length: Math.floor(Math.log10(max)) + 1 }, (_, i) => 10 ** i);
  const fine = decades.flatMap((power) => [power, 2 * power, 5 * power]).filter((x) => x <= max);
  return fine.length <= most + 2 ? fine : decades;
}

function formatFor({ min, max, unit }: Axis, step: number): Intl.NumberFormat {
  const largest = Math.max(Math.abs(min), Math.abs(max));
  const isRoundAtLargeScale = step >= 1e5 && step > largest / 100;
  const isTiny = largest < (unit === 'share' ? 1e-6 : 1e-3);
  const isExtreme = isTiny || largest >= 1e15;
  return new Intl.NumberFormat('en', {
    style: unit === 'share' ? 'percent' : 'decimal',
    notation: isExtreme ? 'scientific' : isRoundAtLargeScale ? 'compact' : 'standard',
    maximumSignificantDigits: 14,
  });
}
