import { DEFAULT_DIGITS } from '#shared/table/write/write-csv';
import { WHOLE_NAMES } from './extra-names';

/** A point, a separator, and on average a sign or a leading zero. */
const SCORE_BYTES = DEFAULT_DIGITS + 3;

/** An estimate, in which a row without scores has only separators. `labelBytes` is for one row, and `extras` follow the scores. */
export function exportSize(
  { rows, scored }: { rows: number; scored: number },
  k: number,
  { labels, labelBytes, extras }: { labels: number; labelBytes: number; extras: string[] },
) {
  const flags = extras.filter((name) => WHOLE_NAMES.includes(name)).length;
  const numbers = k + extras.length - flags;
  return {
    columns: labels + k + extras.length,
    bytes: rows * (labelBytes + numbers + flags * 2) + scored * numbers * (SCORE_BYTES - 1),
  };
}

/** The numbers in the pictures, over those that rebuild them: scores, components and means. */
export function compressionRatio(rows: number, pixels: number, features: number, k: number) {
  return (rows * pixels) / (rows * k + k * features + pixels);
}
