import { formatCount } from '#shared/charts/format';
import { locale } from '#shared/messages/say';

/** Three digits, or two where zeros take the room. */
export function formatRmse(value: number): string {
  if (value === 0) return '0';
  if (value < 1e-4 || value >= 1e6)
    return value.toExponential(1).replace('-', '−').replace('+', '');
  return value < 999.5 ? value.toPrecision(value < 0.01 ? 2 : 3) : formatCount(Math.round(value));
}

/** Whole percentages, except where they would pass for nothing or for everything. */
export function formatRoughShare(share: number): string {
  if (share > 0 && share < 1e-4) return '<0.01%';
  if (share < 1 && share >= 0.995) return '>99%';
  return `${(share * 100).toFixed(share === 0 || share >= 0.0095 ? 0 : share < 0.001 ? 2 : 1)}%`;
}

const BYTE_UNITS = ['byte', 'kilobyte', 'megabyte', 'gigabyte'];

export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log10(bytes) / 3), BYTE_UNITS.length - 1);
  return new Intl.NumberFormat(locale(), {
    style: 'unit',
    unit: BYTE_UNITS[power],
    unitDisplay: power === 0 ? 'long' : 'short',
    maximumSignificantDigits: 2,
  }).format(bytes / 1000 ** power);
}
