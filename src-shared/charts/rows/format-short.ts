import { formatNumber } from '#shared/charts/format';

const fourDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 4 });
const twoDecimals = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

/** A number for a sentence or a label, where digits need not line up. */
export function formatShort(value: number): string {
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-3 || size >= 1e15)) return formatNumber(value);
  return (size < 10 ? fourDigits : twoDecimals)
    .format(size < 1e6 ? value : Math.round(value))
    .replace('-', '−');
}
