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

/** A side of 0 that takes this share of an axis needs a tick. */
const LARGE_SIDE = 0.2;
/** The most that one round step is of the next smaller one. */
const STEP_RATIO = 2.5;

/**
 * Round values along an axis: `most` steps at the most, unless that leaves a lone tick. Where it
 * leaves one side of 0 without any, there may be up to `densest`.
 */
export function ticksOf(whole: Axis, most: number, densest = most): Tick[] {
  const { bound = Infinity } = whole;
  const axis = { ...whole, min: Math.max(whole.min, -bound), max: Math.min(whole.max, bound) };
  const share = (axis.max - axis.min) / (whole.max - whole.min);
  const upTo = (steps: number) => roundTicks(axis, Math.max(steps * share, Math.min(steps, 2)));
  const ticks = upTo(most);
  if (ticks.length < 2) return upTo(most * 2);
  return hasBareSide(axis, ticks) && densest > most
    ? upTo(Math.min(most * STEP_RATIO, densest))
    : ticks;
}

function hasBareSide({ min, max }: Axis, ticks: Tick[]): boolean {
  const isLarge = Math.min(-min, max) >= LARGE_SIDE * (max - min);
  return isLarge && [ticks[0], ticks[ticks.length - 1]].some(({ value }) => value === 0);
}

function roundTicks(axis: Axis, most: number): Tick[] {
  const least = (axis.max - axis.min) / most;
  const step = roundStep(axis.unit === 'count' ? Math.max(least, 1) : least);
  const format = formatFor(axis, step);
  return valuesOf(axis, step, most).map((value) => ({
    value,
    label: (value === 0 ? (axis.unit === 'share' ? '0%' : '0') : format.format(value))
      .replace('E', 'e')
      .replaceAll('-', '−'),
  }));
}

function valuesOf(axis: Axis, step: number, most: number): number[] {
  if (axis.log && axis.max > 5 * axis.min) return logValues(axis, most);
  const values = multiples(axis, step);
  // Counting starts at 1, which deserves a tick unless that would crowd the next one.
  const startsAtOne = axis.unit === 'count' && step > 2 && axis.min <= 1 && axis.max >= 1;
  return startsAtOne ? [1, ...values.filter((value) => value > 0)] : values;
}

function multiples({ min, max }: Axis, step: number): number[] {
  const first = Math.ceil(min / step - 1e-9);
  const count = Math.floor(max / step + 1e-9) - first + 1;
  return Array.from({ length: count }, (_, i) => (first + i) * step);
}

function logValues({ min, max, unit }: Axis, most: number): number[] {
  const first = Math.floor(Math.log10(min));
  const powers = Array.from(
    { length: Math.ceil(Math.log10(max)) - first + 1 },
    (_, i) => first + i,
  );
  const least = unit === 'count' ? Math.max(min, 1) : min;
  const times = (digits: number[], every = 1) =>
    powers
      .filter((power) => power % every === 0)
      .flatMap((power) => digits.map((digit) => Number(`${digit}e${power}`)))
      .filter((value) => value >= least && value <= max);
  const fine = times([1, 2, 5]);
  if (fine.length <= most + 2) return fine;
  return times([1], Math.ceil(times([1]).length / (most + 1)));
}

function formatFor({ min, max, unit, log }: Axis, step: number): Intl.NumberFormat {
  const largest = Math.max(Math.abs(min), Math.abs(max));
  const isRoundAtLargeScale = step >= 1e5 && step > largest / 100;
  const isTiny = (log ? min * 100 : largest) < (unit === 'share' ? 1e-6 : 1e-3);
  const isExtreme = isTiny || largest >= 1e15;
  return new Intl.NumberFormat('en', {
    style: unit === 'share' ? 'percent' : 'decimal',
    notation: isExtreme ? 'scientific' : isRoundAtLargeScale ? 'compact' : 'standard',
    maximumSignificantDigits: 14,
    // Years and wavelengths are written without a comma.
    useGrouping: largest >= 10_000,
  });
}
