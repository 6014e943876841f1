import { FLAG_NAMES } from '../pca/extra-names';
import { DEFAULT_DIGITS } from '../table/write-csv';

/** A point, a separator, and on average a sign or a leading zero. */
const SCORE_BYTES = DEFAULT_DIGITS + 3;

/** The bytes are an estimate. `labelBytes` is for one row, and `extras` follow the scores. */
export function exportSize(
  rows: number,
  k: number,
  { labels, labelBytes, extras }: { labels: number; labelBytes: number; extras: string[] },
) {
  const flags = extras.filter((name) => FLAG_NAMES.includes(name)).length;
  return {
    columns: labels + k + extras.length,
    bytes: rows * (labelBytes + (k + extras.length - flags) * SCORE_BYTES + flags * 2),
  };
}

/** The numbers in the pictures, over those that rebuild them: scores, components and means. */
export function compressionRatio(rows: number, pixels: number, features: number, k: number) {
  return (rows * pixels) / (rows * k + k * features + pixels);
}
